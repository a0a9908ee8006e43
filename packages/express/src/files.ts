import type { Readable } from 'node:stream'
import { decode, type GuardedRequest, type TakenValue } from '@percentguard/core/internal'
import { fileOf, isFoundByDecoding } from '@percentguard/node/internal'
import type { Request, Response } from 'express'

/**
 * Closes the connection if a file that a `taken` value names is about to go out, while no route has
 * that value. The `pipe` event comes before any byte. To answer in the file's place would end the
 * response under a handler that still means to use it.
 */
export function refuseFileFromStaticServer(
  guarded: GuardedRequest,
  taken: readonly TakenValue[],
  req: Request,
  res: Response,
): void {
  res.on('pipe', (source: Readable) => {
    const file = fileOf(source)
    const found =
      file &&
      taken.find(
        (one) => !isRouteAnswering(req, one) && isFoundByDecoding(file, guarded.target, one.at),
      )
    if (!found || !guarded.refuseFile(found.at)) return
    source.destroy()
    res.destroy()
  })
}

/**
 * `req.route` would not do: it stays set after a route has called `next`. But `req.params` is set anew
 * for each layer. A mount's own parameter may have the same value, so those do not count.
 */
function isRouteAnswering(
  { baseUrl = '', params = {} }: Request,
  { at, value }: TakenValue,
): boolean {
  const mounted = baseUrl.split('/').slice(1)
  // A wildcard has a number as its name, or a list as its value.
  const named = Object.entries(params).filter(
    ([name, given]) => given === value && !/^\d/.test(name),
  )
  return (
    at < mounted.length ||
    named.length > mounted.filter((one) => decode(one).includes(value)).length
  )
}
