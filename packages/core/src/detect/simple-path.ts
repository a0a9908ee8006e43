const SIMPLE_CHARACTERS = /^\/[\w.~!$&'()*+,=:@/-]*$/
const EMPTY_OR_DOT_SEGMENT = /\/[/.]/

/**
 * Whether a path is so simple that no rule and no reading has anything to work on: it has no escape,
 * `;`, `#`, backslash or doubled slash, and no segment that begins with a dot. A harmless path such
 * as `/.well-known` may fail this test, and is then judged in full.
 */
export function isSimplePath(path: string): boolean {
  return SIMPLE_CHARACTERS.test(path) && !EMPTY_OR_DOT_SEGMENT.test(path)
}
