import { getSystemErrorMap } from 'node:util'

export const EXIT = { ok: 0, rejected: 1, failed: 2 } as const

/** A wrong call, or a file that cannot be read. */
export class Failure extends Error {}

export function cannotRead(name: string, error: unknown): Failure {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException
  const reason = code?.startsWith('Z_')
    ? `it is not a whole gzip file (${message})`
    : getSystemErrorMap().get(errno)?.[1]
  return new Failure(`cannot read ${name}: ${reason ?? message}`)
}
