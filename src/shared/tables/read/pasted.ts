// What the screen asks of a paste before it loads any reader.

export const PASTED = 'Pasted table'

/** Whether a paste's HTML says more than its plain text: where cells end, a list's numbers, or a footnote's mark. */
export const hasLayout = (html: string) => /<(?:table|li|sup)\b|vertical-align: ?super/i.test(html)
