/** For an import's text box. While it is blank, Enter imports the file beside it, and types nothing. */
export function submitIfBlank(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
  const { value, form } = event.currentTarget
  if (event.key !== 'Enter' || value.trim()) return
  event.preventDefault()
  form?.requestSubmit()
}
