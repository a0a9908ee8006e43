/** A mistake in how the guard is installed. Frameworks answer it with a 500, so nothing gets by. */
export function setupError(problem: string): Error {
  const error = Object.assign(new Error(`percentguard: ${problem}`), {
    code: 'ERR_PERCENTGUARD_SETUP',
    status: 500,
  })
  // body-parser assigns the whole request body to an error from `verify`, and loggers print it.
  return Object.defineProperty(error, 'body', { set() {} })
}

export function mountedError(fix: string): Error {
  return setupError(
    `the guard is mounted under a prefix, on a route or in a scope, where other spellings of a path pass it by. Install it first, at the root: ${fix}. For other rules under one prefix, use "overrides".`,
  )
}
