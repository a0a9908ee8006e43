import { inHandler, testRule } from './tester.js'

testRule('no-unencoded-value', {
  valid: [
    'fetch(`/users/${encodeURIComponent(req.params.id)}`)',
    'fetch(`/users/${Number(req.params.id)}?n=${+req.query.n}&c=${req.body.items.length}`)',
    'fetch(`/users/${id}`)',
    'const { id } = req.params; return async () => { await find(id); fetch(`/users/${id}`) }',
    'fetch(`https://a.test${req.url}`)',
    'fetch(`https://${req.params.host}/`)',
    'fetch(uri`/users/${req.params.id}`)',
    'readFile(`/uploads/${req.params.name}`)',
    'readFile(`${root}/${req.params.name}`)',
    'log(`GET /users?id=${req.params.id}`)',
    'cache.get(`user:${req.params.id}`)',
    'fetch(`/a?q=${new URL(settings.url).searchParams.get("q")}`)',
    'fetch(encodeURI(`/a?q=${req.query.q}`))',
    'if (!/^\\d+$/.test(req.params.id)) return; fetch(`/users/${req.params.id}`)',
  ].map(inHandler),
  invalid: [
    {
      code: inHandler('fetch(`/users/${req.params.id}`)'),
      message:
        '`req.params.id` goes into a path as it is. A value such as `../admin` leads to another path.',
      suggestion: inHandler('fetch(`/users/${encodeURIComponent(req.params.id)}`)'),
    },
    ...[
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
