import { untrack } from 'svelte'
import { preferences } from './preferences.svelte'

/** What a tab was asked to show, such as a table's id. The tab clears it once it has. */
const navigation = $state({ target: null as string | null })

export function goTo(tab: string, target: string | null = null): void {
  preferences.tab = tab
  navigation.target = target
}

/** Calls `show` whenever the GM is sent to something on this tab. Call it while the tab's component starts. */
export function onArrival(show: (target: string) => void): void {
  $effect(() => {
    const { target } = navigation
    if (target === null) return
    navigation.target = null
    untrack(() => show(target))
  })
}
