/** A mistake in how the guard is installed. Frameworks answer it with a 500, so nothing gets by. */
export function setupError(problem: string): Error {
  const error = Object.assign(new Error(`percentguard: ${problem}`), {
    code: 'ERR_PERCENTGUARD_SETUP',
    status: 500,
  })
  // body-parser assigns the whole request body to an error from `verify`, and loggers print it.
  return Object.defineProperty(error, 'body', { set() {} })
}
