/** Where `localStorage` has the GM's preferences. */
export const PREFERENCES = 'residuum.preferences'

/** Where `sessionStorage` has the view that this tab shows, the id of its campaign, and whether its screen is hidden. */
export const VIEW_IN_TAB = 'residuum.view'
export const OPEN_IN_TAB = 'residuum.campaign'
export const HIDDEN_IN_TAB = 'residuum.hidden'

function storedPreferences(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(PREFERENCES) ?? '{}') }
  } catch {
    return {}
  }
}

/** How this tab was left, unchecked. It is all that the first paint needs of the preferences. */
export function remembered() {
  const { theme, tab = 'party' } = storedPreferences()
  return {
    isLight: theme === 'light',
    isHidden: sessionStorage.getItem(HIDDEN_IN_TAB) === 'true',
    showsParty: (sessionStorage.getItem(VIEW_IN_TAB) ?? tab) === 'party',
    campaignId: sessionStorage.getItem(OPEN_IN_TAB) ?? undefined,
  }
}
