import { inHandler, testRule } from './tester.js'

const decoding = (code) => ({ code, errors: ['throws'] })

testRule('no-double-decode', {
  valid: [
    ...[
      'req.url',
      'req.path',
      'req.headers.name',
      'req.body',
      'req.cookies.name',
      'new URL(req.url, base).pathname',
      'params.name',
      'escape(atob(req.query.text))',
      'req.query.a && other',
      'cache.get(req.query.a)',
    ].map((value) => inHandler(`decodeURIComponent(${value})`)),
    '(ctx) => decodeURIComponent(ctx.cookies.get("a"))',
    '(ctx) => decodeURIComponent(ctx.body.text)',
    '(c) => decodeURIComponent(c.req.header("a"))',
    'export function GET(request, { params }) { decodeURIComponent(params.slug) }',
    'server.onCall((request) => decodeURIComponent(request.params.uri))',
    'const req = build(); decodeURIComponent(req.query.a)',
    `function decodeURIComponent(a) {} ${inHandler('decodeURIComponent(req.params.a)')}`,
    `import { unescape } from 'lodash'; ${inHandler('unescape(req.params.a)')}`,
    inHandler('const String = pick; decodeURIComponent(String(req.params.a))'),
    inHandler('let a = req.params.a; a = req.url; decodeURIComponent(a)'),
    inHandler('let a = req.params.a; later(() => decodeURIComponent(a)); a = req.url'),
  ],
  invalid: [
    {
      code: inHandler('open(decodeURIComponent(req.params.name))'),
      message:
        '`req.params.name` is decoded already. A value such as `100%` makes this call throw.',
      suggestion: inHandler('open(req.params.name)'),
    },
    {
      code: inHandler('decodeURI(req.query.a || "").length'),
      suggestion: inHandler('(req.query.a || "").length'),
    },
    { code: inHandler('decodeURIComponent(req.query.a ?? req.headers.a)'), suggestion: null },
    { code: inHandler('decodeURIComponent(/* why */ req.query.a)'), suggestion: null },
    { code: inHandler('unescape(req.body.a)'), errors: ['changes'] },
    {
      code: `const qs = require('node:querystring'); ${inHandler('qs.unescape(req.query.a)')}`,
      errors: ['changes'],
    },
    ...[
      inHandler('const { query: { a = "" } } = req; const b = a; decodeURIComponent(b)'),
      inHandler('decodeURIComponent(String(req?.query?.["a"] ?? ""))'),
      inHandler('let a = req.params[0]; a = decodeURIComponent(a)'),
      inHandler('const decode = globalThis.decodeURIComponent; decode(req.params.a)'),
      '(ctx) => decodeURIComponent(ctx.params.a)',
      '(ctx) => decodeURIComponent(ctx.request.body.a)',
      '(request, reply) => decodeURIComponent(request.query.a)',
      '({ params }, res) => decodeURIComponent(params.a)',
      'app.get("/:a", (r) => decodeURIComponent(r.params.a))',
      '(c) => decodeURIComponent(c.req.param("a"))',
      '(c) => { const { a } = c.req.query(); decodeURIComponent(a) }',
      'async (c) => decodeURIComponent((await c.req.parseBody()).a)',
      'decodeURIComponent(url.searchParams.get("a"))',
      'const query = new URLSearchParams(text); decodeURIComponent(query.get("a"))',
      'decodeURIComponent(decodeURIComponent(a))',
      'import { decodeComponent as decode } from "percentguard"; decodeURI(decode(a))',
      'import * as pg from "@percentguard/core"; (req) => pg.decodeFormValue(req.query.a)',
    ].map(decoding),
  ],
  typescript: {
    valid: [
      'class A { get(@Headers("a") a: string) { decodeURIComponent(a) } }',
      'class A { get(@Param("a", SomePipe) a: string) { decodeURIComponent(a) } }',
      'import qs = require("other"); (req) => qs.unescape(req.query.a)',
    ],
    invalid: [
      '(req) => decodeURIComponent((req.query.a as string)!)',
      '(req) => decodeURIComponent(<string>req.query.a satisfies string)',
      '(r: FastifyRequest<Route>) => decodeURIComponent(r.params.a)',
      'class A { get(@Param("a") a: string) { decodeURIComponent(a) } }',
      'class A { get(@Query("a") a = "") { decodeURIComponent(a) } }',
      'class A { get(@Query() { a }: Search) { decodeURIComponent(a) } }',
      'class A { get(@Param() all) { decodeURIComponent(all.a) } }',
      'class A { get(@Req() r) { decodeURIComponent(r.params.a) } }',
    ].map(decoding),
  },
})
