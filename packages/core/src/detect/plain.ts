const PLAIN_CHARACTERS = /^\/[\w.~!$&'()*+,=:@/-]*$/
const EMPTY_OR_DOT_SEGMENT = /\/[/.]/

/**
 * Whether a path is so plain that no rule and no reading has anything to work on: it has no escape,
 * `;`, `#`, backslash or doubled slash, and no segment that begins with a dot. A harmless path such
 * as `/.well-known` may fail this test, and is then judged in full.
 */
export function isPlainPath(path: string): boolean {
  return PLAIN_CHARACTERS.test(path) && !EMPTY_OR_DOT_SEGMENT.test(path)
}
