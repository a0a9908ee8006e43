import type { Request } from '../pasted.js'

/** One logged request. A list of URLs, or a log that was cut off, has no status for it. */
export interface Entry extends Request {
  readonly status: number | undefined
}

export const succeeded = ({ status = 0 }: Entry): boolean => status >= 200 && status < 400
