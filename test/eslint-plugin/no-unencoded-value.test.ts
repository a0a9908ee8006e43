import { expect, test } from 'vitest'
import { inHandler, lint, SETUPS, testRule } from './tester.js'

testRule('no-unencoded-value', {
  valid: [
    'res.redirect(`/pages/${req.params.name}`)',
    'res.redirect(base + "/orders/" + req.query.id)',
    'fetch(`/a?q=${fixed}${req.query.more}`)',
    'app.get(/^\\/a\\/([a-z]+)$/, (r) => fetch(`/p/${r.params[0]}`))',
    'const load = (id) => fetch(`/p/${id}`); load(encodeURIComponent(req.params.id))',
    'fetch(`/users/${encodeURIComponent(req.params.id)}`)',
    'fetch(`/users/${Number(req.params.id)}?n=${+req.query.n}&c=${req.body.items.length}`)',
    'fetch(`/users/${id}`)',
    'const { id } = req.params; return async () => { await find(id); fetch(`/users/${id}`) }',
    'fetch(`https://a.test${req.url}`)',
    'if (!REGIONS.includes(req.body.region)) return; fetch(`https://${req.body.region}.a.test`)',
    'res.redirect(`/orders/${req.params.orderId}`)',
    'fetch(`/a?ids=${req.query.ids.split(",").map(encodeURIComponent).join(",")}`)',
    'fetch(`/a?ids=${req.query.ids.split(",").map((id) => Number(id)).join(",")}`)',
    'const ids = req.query.ids.split(","); if (!ids.every(isId)) return; fetch(`/a?ids=${ids}`)',
    'let { q } = req.query; if (q) q = encodeURIComponent(q); fetch(`/a?q=${q}`)',
    'const { a } = req.params; if (cache.get(a)) fetch(`/p/${a}`)',
    'const { a } = req.params; if (a !== "x" && a !== "y") throw bad; fetch(`/p/${a}`)',
    'const { a } = req.params; switch (a) { case "x": break; default: return }; fetch(`/p/${a}`)',
    'return async () => { const row = await find(req.params.a); if (!row) return; fetch(`/p/${req.params.a}`) }',
    ...[
      'param("id").isUUID()',
      '[auth, check("id").isInt()]',
      'validate(schema)',
      'celebrate({ params })',
      '{ preHandler: [validateParams] }',
    ].map((before) => `app.get("/:id", ${before}, wrap((r) => fetch(\`/p/\${r.params.id}\`)))`),
    'app.get("/:id", zValidator("param", shape), (c) => fetch(`/p/${c.req.param("id")}`))',
    'fetch(uri`/users/${req.params.id}`)',
    'readFile(`/uploads/${req.params.name}`)',
    'readFile(`${root}/${req.params.name}`)',
    'log(`GET /users?id=${req.params.id}`)',
    'cache.get(`user:${req.params.id}`)',
    'fetch(`/a?q=${new URL(settings.url).searchParams.get("q")}`)',
    'fetch(encodeURI(`/a?q=${req.query.q}`))',
    'if (!/^\\d+$/.test(req.params.id)) return; fetch(`/users/${req.params.id}`)',
    'return async () => { await posts.find({ where: { id: req.params.id } }); fetch(`/p/${req.params.id}`) }',
    'Post.findById(req.params.id).then(() => res.redirect(`/p/${req.params.id}`))',
    'user.set("location", `/shelves/${req.body.shelf}`)',
    'app.get("/:id(\\\\d+)", (req) => fetch(`/p/${req.params.id}`))',
    'app.get("/:id{[0-9]+}", (c) => fetch(`/p/${c.req.param("id")}`))',
    'app.get("/:id", { schema: { params } }, (r) => fetch(`/p/${r.params.id}`))',
    'app.route({ url: "/", schema: { querystring }, handler: (r) => fetch(`/p/${r.query.id}`) })',
    'app.get("/:id", { schema }, (r) => fetch(`/p/${r.params.id}`))',
  ].map(inHandler),
  invalid: [
    ...[
      'async (req) => { await load(req.params.id) }; function load(id) { return fetch(`/p/${id}`) }',
      'import { withQuery } from "percentguard"; (req) => withQuery(`/p/${req.params.id}`, { a: 1 })',
    ].map((code) => ({ code, errors: ['path'] })),
    { code: 'app.get(/^\\/([a-z]+)\\/(.*)/, (r) => fetch(`/p/${r.params[1]}`))' },
    {
      code: inHandler('fetch(`/users/${req.params.id}`)'),
      message:
        '`req.params.id` goes into a path as it is. A value such as `../admin` leads to another path.',
      suggestion: inHandler('fetch(`/users/${encodeURIComponent(req.params.id)}`)'),
    },
    ...[
      'app.get("/f/*", (req) => fetch(`/f/${req.params[0]}`))',
      'app.get("/f/*", (req) => fetch(`/f/${req.params["*"]}`))',
      'app.get("/f/*rest", (req) => fetch(`/f/${req.params.rest}`))',
      'app.get("/f/:path{.+}", (c) => fetch(`/f/${c.req.param("path")}`))',
    ].map((code) => ({ code, errors: ['segments'], suggestion: null })),
    {
      code: inHandler('fetch(`https://${req.body.region}.api.example/v1`)'),
      message:
        'The client chooses the host through `req.body.region`, and can lead this URL to another server. Encoding is not the fix. Compare the value with a list of allowed ones.',
      suggestion: null,
    },
    ...[
      'if (a.includes("..")) return',
      'if (SPECIAL.includes(a)) log()',
      'if (a === "me") return',
      'const hit = cache.get(a); if (hit) return hit',
      'const hit = await cache.get(a); if (hit) return hit',
      'const title = (await find(a))?.title',
      'const row = await find(a); log(row?.title)',
      'const label = LABELS[a] ?? a',
      'const pieces = a.split("/"); if (pieces.length > 2) return',
      'if (a.split(",").map(String).length === 0) return',
      'switch (a) { case "x": log() }',
    ].map((test) => ({
      code: `async (req) => { const { a } = req.params; ${test}; fetch(\`/p/\${a}\`) }`,
      errors: ['path'],
    })),
    ...['auth', 'validateToken', 'validateBody(shape)', 'param("other").isInt()'].map((before) => ({
      code: `app.get("/:id", ${before}, (r) => fetch(\`/p/\${r.params.id}\`))`,
    })),
    ...[
      'export async function GET(request, { params }) { fetch(`/p/${(await params).id}`) }',
      'export const load = ({ params }) => fetch(`/p/${params.id}`)',
      '(ctx) => fetch(`/p/${ctx.request.body.a}`)',
      'async (c) => fetch(`/p/${(await c.req.parseBody()).a}`)',
      'export async function action({ request }) { fetch(`/p/${(await request.json()).id}`) }',
      'fetch(`/a?q=${Astro.url.searchParams.get("q")}`)',
      'async (event) => fetch(`/a?q=${(await readBody(event)).q}`)',
    ].map((code) => ({ code })),
    ...[
      ['fetch(`https://a.test${req.query.path}`)', 'host'],
      ['connect(`postgres://${req.body.user}@db/shop`)', 'userinfo'],
      ['get(`/a?ids=${req.query.ids.split(",").map((id) => id.trim()).join(",")}`)', 'query'],
      ['return async () => { await save(req.body.q); get(`/a?q=${req.body.q}`) }', 'query'],
      ['app.get("/:id(\\\\d+)/:i/*rest", (r) => fetch(`/p/${r.params.i}`))', 'path'],
      ['app.get("/:id", { schema: { response } }, (r) => fetch(`/p/${r.params.id}`))', 'path'],
      ['get("https://a.test/users/" + req.params.id)', 'path'],
      ['get(`${baseUrl}/users/${req.params.id}`)', 'path'],
      ['const base = "https://a.test"; get(base + "/users/" + req.params.id)', 'path'],
      ['const path = `/users/${req.params.id}`; fetch(path); fetch(baseUrl + path)', 'path'],
      ['res.redirect(303, `/users/${req.body.name}`)', 'path'],
      ['const { q } = req.query; if (!q) return; get(`/search?q=${q}`)', 'query'],
      ['req.url = `/${req.params.section}`', 'path'],
      ['return async () => { await fetch("/a/" + req.params.id) }', 'path'],
      ['const path = `/users/${req.params.id}`; fetch(path)', 'path'],
      ['link += "&q=" + req.query.q', 'query'],
      ['get(`/a?q=${new URL(req.url, base).searchParams.get("q")}`)', 'query'],
      ['get(`/a?q=${req.query.q}&r=${req.query.r}`)', 'query', 'query'],
    ].map(([code, ...errors]) => ({ code: inHandler(code), errors })),
  ],
  typescript: {
    valid: ['class A { get(@Param("id") id: number) { fetch(`/users/${id}`) } }'],
    invalid: [{ code: 'class A { get(@Param("id") id: string) { fetch(`/users/${id}`) } }' }],
  },
})

test.each([
  ['/:name', 'req.params.name', ['encodeURIComponent']],
  ['/', 'req.query.model', ['encodeURIComponent', 'encodePath']],
  ['/*', 'req.params[0]', ['encodePath']],
  ['/*rest', 'req.params.rest.join("/")', ['encodePath']],
  ['/*rest', 'req.params.rest', []],
])('in the route %s, the editor offers for %s: %j', (route, value, encoders) => {
  const code = `import { encodePath } from 'percentguard'
    app.get('${route}', (req) => fetch('/models/' + ${value}))`
  const [{ suggestions = [] }] = lint(SETUPS[0], code)
  expect(suggestions.map(({ fix }) => fix.text)).toEqual(
    encoders.map((name) => `${name}(${value})`),
  )
})
