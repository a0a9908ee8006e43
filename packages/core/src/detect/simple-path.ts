const IS_SIMPLE = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w.~!$&'()*+,=:@/-]/.test(String.fromCharCode(code))),
)

// Every request comes through these two. In a server, a loop costs half of what a regular expression does.

/**
 * Where a target's path ends, if it is so simple that every program reads it alike,
 * or else -1. It has no escape, `;`, `#`, backslash or doubled slash, and no segment that begins with
 * a dot. A harmless path such as `/.well-known` may fail this test, and is then judged in full.
 */
export function simplePathEnd(target: string): number {
  if (target.charCodeAt(0) !== 0x2f) return -1
  for (let at = 1, before = 0x2f; at < target.length; at++) {
    const code = target.charCodeAt(at)
    if (code === 0x3f) return at
    if (!IS_SIMPLE[code] || (before === 0x2f && (code === 0x2f || code === 0x2e))) return -1
    before = code
  }
  return target.length
}

export function hasCapitalInPath(target: string): boolean {
  for (let at = 0, code = 0; at < target.length && code !== 0x3f; at++) {
    code = target.charCodeAt(at)
    if (code >= 0x41 && code <= 0x5a) return true
  }
  return false
}
