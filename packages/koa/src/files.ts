import { Stream } from 'node:stream'
import { type GuardedRequest, OF_THE_BODY, type TakenValue } from '@percentguard/core/internal'
import { closeOnFileFromStaticServer, fileOf, isFoundByDecoding } from '@percentguard/node/internal'
import type { Context, Middleware, Next } from 'koa'
import { refuse } from './refuse.js'
import type { Layer } from './router.js'

/** For each request that is watched: the bodies that a route and that others have set, and who runs now. */
const watched = new WeakMap<
  object,
  { ofRoute?: unknown; ofOthers?: unknown; isInRoute?: boolean }
>()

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
  for (const { route } of taken) {
    const { stack } = route as Layer
    // Koa does not tell whether a route has called `next`, so its first and last function do.
    if (!stack.includes(aroundRoute)) {
      stack.unshift(aroundRoute)
      stack.push(afterRoute)
    }
  }
  // Under koa-connect, a static server writes to Node's response itself.
  closeOnFileFromStaticServer(
    guarded,
    taken,
    ctx.res,
    (_, source) => bodies.isInRoute || source === ctx.body,
  )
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
  bodies.isInRoute = true
  return next().then(() => {
    // Such a route may send its file later.
    bodies.isInRoute &&= ctx.respond === false
    if (ctx.body !== before && ctx.body !== bodies.ofOthers) bodies.ofRoute = ctx.body
  })
}

const afterRoute: Middleware = (ctx, next) => {
  const bodies = watched.get(ctx)
  if (!bodies) return next()
  const before = ctx.body
  bodies.isInRoute = false
  return next().then(() => {
    bodies.isInRoute = true
    if (ctx.body !== before) bodies.ofOthers = ctx.body
  })
}
