import type { Readable } from 'node:stream'
import { refuseDisguise, type Screening } from '@percentguard/core/internal'
import { fileOf, isFoundByDecoding } from '@percentguard/node/internal'
import type { Request, Response } from 'express'

/**
 * Closes the connection if a file that a `taken` segment names is about to go out, while no route
 * is answering. The `pipe` event comes before any byte. To answer in the file's place would end the
 * response under a handler that still means to use it.
 */
export function watchFiles(
  screening: Screening,
  taken: readonly number[],
  req: Request,
  res: Response,
): void {
  res.on('pipe', (source: Readable) => {
    const file = fileOf(source)
    if (!file || !isFoundByDecoding(file, screening.target, taken)) return
    if (isRouteAnswering(req) || !refuseDisguise(screening, 'file').refusal) return
    source.destroy()
    res.destroy()
  })
}

/**
 * `req.route` alone would not do: it stays set after a route has called `next`. But `req.params` is
 * set anew for each layer, so it has a route's own named parameters only while that route runs.
 */
function isRouteAnswering({ route, params = {} }: Request): boolean {
  const names = String(route?.path).match(/(?<=:)\w+/g) ?? []
  return names.some((name) => Object.hasOwn(params, name))
}
