import type { DisguiseSearch, Refusal } from '@percentguard/core/internal'
import { refuseFile } from '@percentguard/node/internal'
import type { Context } from 'koa'
import { refuse } from './refuse.js'

/**
 * Runs the rest of the app, and answers in the place of a file that must not be sent. It watches
 * `ctx.body` being set, because koa-compress has replaced the file's stream when `next` returns.
 */
export async function watchFiles(
  ctx: Context,
  search: DisguiseSearch,
  next: () => Promise<unknown>,
) {
  let refusal: Refusal | undefined
  search.currentParams = watchParams(ctx)
  const { response } = ctx
  const inherited = Object.getPrototypeOf(response)
  Object.defineProperty(response, 'body', {
    configurable: true,
    get: () => Reflect.get(inherited, 'body', response),
    set(body: unknown) {
      const found = refuseFile(search, body, ctx.res)
      refusal ??= found
      if (!found?.answered) Reflect.set(inherited, 'body', found ? '' : body, response)
    },
  })
  await next()
  if (refusal) refuse(ctx, refusal)
}

/**
 * Gives the parameters of the route that is answering. `ctx.params` alone would not do: it stays set
 * after a route has called `next`. But a static server then starts from `ctx.path`, where a route
 * starts from `ctx.params`. So the parameters count if they were used after the path.
 */
function watchParams(ctx: Context): () => unknown {
  let { params } = ctx
  let routeAnswers = params !== undefined
  Object.defineProperty(ctx, 'params', {
    configurable: true,
    enumerable: true,
    get() {
      routeAnswers = true
      return params
    },
    set(value: unknown) {
      routeAnswers = true
      params = value
    },
  })
  const { request } = ctx
  const inherited = Object.getPrototypeOf(request)
  Object.defineProperty(request, 'path', {
    configurable: true,
    get() {
      routeAnswers = false
      return Reflect.get(inherited, 'path', request)
    },
    set: (path: string) => Reflect.set(inherited, 'path', path, request),
  })
  return () => (routeAnswers ? params : undefined)
}
