/** The text, if these bytes are plainly UTF-8, as most files are. Telling any other encoding takes far longer. */
export function plainUtf8(bytes: Uint8Array): string | undefined {
  try {
    // UTF-16 can pass for it, but for its zeros.
    return bytes.includes(0) ? undefined : new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}
