// The app that is served on every runtime. A request brings the guard's options in a header.
import { percentGuard } from '@percentguard/fetch'
import { Hono } from 'hono'

const echo = async (c) =>
  c.json({
    url: c.req.url,
    method: c.req.method,
    param: c.req.param('param'),
    q: c.req.query('q'),
    body: await c.req.text(),
  })

const app = new Hono()
  .get('/safe', (c) => c.env.guard.safeRedirect(c.req.raw, c.env.target, c.env.call))
  .get('/immutable', (c) => Response.redirect(c.env.target, 303))
  .get('/with-body', (c) => {
    c.header('Set-Cookie', 'a=1', { append: true })
    c.header('Set-Cookie', 'b=2', { append: true })
    return c.html('Moved', 302, { Location: c.env.target, ETag: '"1"' })
  })
  .all('/p/:param', echo)
  .all('*', echo)

export function handle(request) {
  const { options, ...given } = JSON.parse(decodeURIComponent(request.headers.get('x-set-up')))
  const guard = percentGuard({ ...options, onVerdict() {} })
  return guard(request, (request) => app.fetch(request, { guard, ...given }))
}

/** Gives `/own` to a handler that uses what only its runtime has, behind a guard with no options. */
export const withOwn = (own) => (request, runtime) =>
  request.url.includes('/own?')
    ? percentGuard()(request, (request) => own(request, runtime))
    : handle(request)
