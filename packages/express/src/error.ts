const INSPECT = Symbol.for('nodejs.util.inspect.custom')

/**
 * Express logs each error that no handler answers, in production too: version 4 its stack, and
 * version 5 all its fields. That would let a scanner fill the disk, and a refusal's stack tells nothing.
 */
export function inOneLine<T extends Error>(error: T): T {
  const line = String(error)
  error.stack = line
  return Object.defineProperty(error, INSPECT, { value: () => line })
}
