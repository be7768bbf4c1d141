// What the screen asks of a paste before it loads any reader.

export const PASTED = 'Pasted table'

export const hasTable = (html: string) => /<table/i.test(html)
