// Express documents no way to ask its router what a path would match, so the guard reads its layers.
// test/express/router.test.ts pins what it assumes of each version.
import { type Params, type Pattern, patternOf } from '@percentguard/core/internal'
import type { NextFunction, Request, RequestHandler, Response } from 'express'

export interface LayerMatch {
  readonly path?: string | undefined
  readonly params?: Params | undefined
  /** The declared path that matched, from router 2.3 on. */
  readonly pattern?: unknown
}

/** Up to router 2.2, `match` gives a boolean and leaves the match on the layer. */
export interface Layer extends LayerMatch {
  /** The name of the layer's function. */
  readonly name: string
  match(path: string): LayerMatch | boolean
  /** Tracing libraries wrap the function that the app passed, and copy its properties. */
  readonly handle: {
    readonly length: number
    readonly stack?: unknown
    readonly percentGuard?: unknown
  }
  readonly route?: { readonly path: unknown; readonly methods: Record<string, boolean> }
  /** The declared paths, from router 2.3 on. */
  readonly rawPath?: unknown
  /** Whether it is a mount on `/`. */
  readonly slash?: boolean
  /** In Express 4, these two are all that is left of a mount's path. */
  readonly regexp?: RegExp
  readonly keys?: readonly { readonly name: unknown }[]
}

export interface ExpressRouter {
  readonly stack: Layer[]
  readonly caseSensitive?: boolean
  readonly strict?: boolean
  handle(req: Request, res: Response, done: NextFunction): void
}

export const isStack = (stack: unknown): stack is Layer[] =>
  Array.isArray(stack) && (stack.length === 0 || typeof stack[0]?.match === 'function')

/** The router of an Express app, if it is one and its router can be read. */
export function routerOf(app: unknown): ExpressRouter | undefined {
  // Express 4 throws when `router` is read, and has no `_router` until the app has a layer.
  const router = Object(app).lazyrouter ? Object(app)._router : Object(app).router
  return isStack(router?.stack) ? router : undefined
}

/** Where the guard stands among a router's layers, if it is there for every path. */
export const indexOfGuard = ({ stack }: ExpressRouter, guard: RequestHandler): number =>
  stack.findIndex(
    (layer) => layer.handle.percentGuard === guard && matchOf(layer, '/')?.path === '',
  )

export function matchOf(layer: Layer, path: string): LayerMatch | undefined {
  try {
    const match = layer.match(path)
    return match === true ? { path: layer.path, params: layer.params } : match || undefined
  } catch {
    // A bad escape in a parameter. Express answers that with a 400, so the layer is not skipped.
    return {}
  }
}

/** How path-to-regexp 0.1 ends each path of a mount, how it writes a parameter, and its own expression for one. */
const END_OF_MOUNT = String.raw`\/?(?=\/|$)`
const PARAMETER = /\(\?:(\\[/.])?(\(.*?\))\)/g
const BY_DEFAULT = /^\((?:\[\^\\?\/|\(\?:\(\?!).*\+\?\)$/
const patterns = new WeakMap<Layer, Pattern>()

/** All paths that a layer was declared with, as one pattern. Router 2.0 to 2.2 keep none for a mount. */
export function patternOfLayer(layer: Layer): Pattern | undefined {
  if (patterns.has(layer)) return patterns.get(layer)
  const declared =
    layer.route?.path ?? layer.rawPath ?? (layer.regexp && pathsInSource(layer.regexp, layer))
  if (declared === undefined) return undefined
  const all = [declared]
    .flat(9)
    // Express 4 joins a list into one regular expression, whose flags then hold for all of it.
    .map((path) => patternOf(path instanceof RegExp ? RegExp(path, layer.regexp?.flags) : path))
  const pattern = {
    forms: all.flatMap(({ forms }) => forms),
    hasWildcard: all.some(({ hasWildcard }) => hasWildcard),
    hasExpression: all.some(({ hasExpression }) => hasExpression),
    words: all.flatMap(({ words }) => words),
  }
  return patterns.set(layer, pattern).get(layer)
}

/** Turns Express 4's regular expression back into the paths that it was made from. */
function pathsInSource(regexp: RegExp, { keys = [] }: Layer): unknown[] {
  const names = keys.map(({ name }) => name).filter((name) => typeof name === 'string')
  const sources = regexp.source
    // Express 4.18 puts a list of paths into a group.
    .replace(/^\(\?:(\^.*)\)$/, '$1')
    .replace(
      PARAMETER,
      (_, before = '', group) =>
        `${before.slice(1)}:"${names.shift()}"${group.replace(BY_DEFAULT, '')}`,
    )
    .split(/\|(?=\^)/)
  return sources.map((source) =>
    source.endsWith(END_OF_MOUNT) ? source.slice(1, -END_OF_MOUNT.length) : regexp,
  )
}
