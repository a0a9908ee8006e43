/** One logged request. A list of URLs, or a log that was cut off, has no status for it. */
export interface Entry {
  readonly method: string
  readonly target: string
  readonly status: number | undefined
}
