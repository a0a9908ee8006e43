import { reportOf } from '@percentguard/core/internal'

/**
 * Gives all requests that inherit from `prototype` their `percentGuard`. It is a getter, so that a
 * request costs no report until the app asks for it.
 */
export function defineReport<T extends object>(
  prototype: T,
  rawRequestOf: (request: T) => object,
): void {
  Object.defineProperty(prototype, 'percentGuard', {
    configurable: true,
    get(this: T) {
      return reportOf(rawRequestOf(this))
    },
    set(this: T, value: unknown) {
      Object.defineProperty(this, 'percentGuard', { value, writable: true, configurable: true })
    },
  })
}
