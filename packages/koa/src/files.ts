import { Stream } from 'node:stream'
import {
  type GuardedRequest,
  OF_THE_BODY,
  pathOf,
  type TakenValue,
} from '@percentguard/core/internal'
import { fileOf, isFoundByDecoding } from '@percentguard/node/internal'
import type { Context, Middleware, Next } from 'koa'
import { refuse } from './refuse.js'
import { layersOf } from './router.js'

/** For each request that is watched, the bodies that a route has set, and that others have set. */
const watched = new WeakMap<object, { ofRoute?: unknown; ofOthers?: unknown }>()

/**
 * Runs the rest of the app. Then it refuses a file that a `taken` value names, unless a route has
 * set it as the body. Koa sends nothing before all middleware has returned.
 */
export async function refuseFileFromStaticServer(
  guarded: GuardedRequest,
  taken: readonly TakenValue[],
  ctx: Context,
  next: Next,
): Promise<void> {
  const bodies = watched.get(ctx) ?? {}
  watched.set(ctx, bodies)
  for (const { methods, stack } of layersOf(ctx, pathOf(guarded.target) ?? '/').flat()) {
    // Koa does not tell whether a route has called `next`, so its first and last function do.
    if (methods.length > 0 && !stack.includes(aroundRoute)) {
      stack.unshift(aroundRoute)
      stack.push(afterRoute)
    }
  }
  await next()
  const { body } = ctx
  if (!(body instanceof Stream) || body === bodies.ofRoute) return
  const file = fileOf(body)
  // A compressor hides which file it reads, but leaves the header that a static server has set.
  const found = taken.find(({ at }) =>
    file
      ? isFoundByDecoding(file, guarded.target, at)
      : !bodies.ofRoute && ctx.res.hasHeader('last-modified'),
  )
  const refusal = found && guarded.refuseFile(found.at)
  if (!refusal) return
  if (ctx.body === body) ctx.body = ''
  for (const name of ctx.res.getHeaderNames()) {
    // With the file's `Cache-Control`, a cache would keep the refusal.
    if (OF_THE_BODY.test(name) || name === 'cache-control') ctx.remove(name)
  }
  refuse(ctx, refusal)
}

const aroundRoute: Middleware = (ctx, next) => {
  const bodies = watched.get(ctx)
  if (!bodies) return next()
  const before = ctx.body
  return next().then(() => {
    if (ctx.body !== before && ctx.body !== bodies.ofOthers) bodies.ofRoute = ctx.body
  })
}

const afterRoute: Middleware = (ctx, next) => {
  const bodies = watched.get(ctx)
  if (!bodies) return next()
  const before = ctx.body
  return next().then(() => {
    if (ctx.body !== before) bodies.ofOthers = ctx.body
  })
}
