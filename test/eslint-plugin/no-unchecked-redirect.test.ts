import { inHandler, testRule } from './tester.js'

const REDIRECT = inHandler('res.redirect(req.query.next)')
const REPAIRED = inHandler('res.redirect(safeRedirectTarget(req.query.next))')
const importing = (from) => `import { safeRedirectTarget } from '${from}'`

testRule('no-unchecked-redirect', {
  valid: [
    'res.redirect("/home")',
    'res.status(201).set("Location", `${req.params.shelf}/books`)',
    'return async () => { await shelves.open(req.params.id); res.redirect(`/${req.params.id}`) }',
    'res.redirect(anyFunction(req.query.next))',
    'res.redirect(`/search?q=${req.query.q}`)',
    'res.redirect(`${base}/${req.query.page}`)',
    'res.redirect(pages[req.query.page])',
    'const { next } = req.query; if (!allowed.has(next)) return; res.redirect(next)',
    'res.redirect(ours(req.query.next) ? req.query.next : "/")',
    'const next = req.query.next; assertLocal(next); res.redirect(next)',
    'if (req.query.next === "/home") res.redirect(req.query.next)',
    'let next = req.query.next; if (!ours(next)) next = "/"; res.redirect(next)',
    'let next = req.query.next; if (bad) { next = "/"; res.redirect(next) }',
    'let next = req.query.next; next = clean(next); res.redirect(next)',
    'const { next } = req.query; res.redirect((ours(next) && next) || "/")',
    'const { next } = req.query; if (next.startsWith("/app/")) res.redirect(next)',
    'const { next } = req.query; if (next.startsWith(origin)) res.redirect(next)',
    'const { next } = req.query; if (/^\\/\\w/.test(next)) res.redirect(next)',
    'const { next } = req.query; if (next[0] === "/" && next[1] !== "/" && !next.includes("\\\\")) res.redirect(next)',
    'const to = `/${req.query.page}`; if (ours(to)) res.redirect(to)',
    'res.redirect(req.originalUrl)',
    'res.redirect(`https://a.test${req.url}`)',
    'res.redirect(req.path.replace(/^\\/+/, "/"))',
    'if (req.path.startsWith("/docs/")) res.redirect(req.path + "/")',
    'app.get("/docs/*", (req, res) => res.redirect(req.path.slice(0, -1)))',
    'return (request) => Response.redirect(request.url + "/")',
    'const redirect = (to) => go(clean(to)); redirect(req.query.next)',
    'save({ location: req.body.location }); user.location = req.body.location',
    'url.searchParams.set("location", req.query.city); form.append("location", req.query.city)',
    'user.set({ location: req.body.city }); query.location(req.body.city)',
    'shell.redirect(req.body.file); res.locals.user.set("location", req.body.city)',
    'const { next } = req.query; const u = new URL(next, base); if (u.origin !== base) return; res.redirect(next)',
    'req.query.next = safeRedirectTarget(req.query.next); res.redirect(req.query.next)',
    'schema.parse(req.query); const { next } = req.query; res.redirect(next)',
    'const { error } = schema.validate(req.body); if (error) return; res.redirect(req.body.next)',
  ]
    .map(inHandler)
    .concat(
      'import { redirect } from "./safe"; export const load = ({ url }) => redirect(303, url.searchParams.get("to"))',
      'import { redirect } from "react-router"; export const loader = ({ request }) => redirect(new URL(request.url).pathname)',
      'export const proxy = (request) => NextResponse.redirect(new URL("/login", request.url))',
      'import { getQuery } from "./db"; (event) => sendRedirect(event, getQuery(event).to)',
    ),
  invalid: [
    {
      code: REDIRECT,
      message:
        'The client chooses `req.query.next`. A value such as `//example.org` sends the visitor to another site. Use `safeRedirectTarget`.',
      suggestion: null,
    },
    {
      code: `import a from 'a'\n${REDIRECT}`,
      suggestion: `import a from 'a'\n${importing('percentguard')}\n${REPAIRED}`,
    },
    {
      code: `import a from '@percentguard/express'\n${REDIRECT}`,
      suggestion: `import a from '@percentguard/express'\n${importing('@percentguard/core')}\n${REPAIRED}`,
    },
    {
      code: `${importing('percentguard')}\n${REDIRECT}`,
      suggestion: `${importing('percentguard')}\n${REPAIRED}`,
    },
    ...['; run()', ' // why'].map((rest) => ({
      code: `import a from 'a'${rest}\r\n${REDIRECT}`,
      suggestion: `${importing('percentguard')}\r\nimport a from 'a'${rest}\r\n${REPAIRED}`,
    })),
    {
      code: inHandler('res.redirect(`/${req.params.lang}/home`)'),
      message:
        'The client chooses `req.params.lang`. The value `/example.org` gives `//example.org`, which is another site. Use `safeRedirectTarget`.',
    },
    { code: 'app.get("/a", asyncHandler((r, s) => s.redirect(r.query.next)))' },
    { code: 'app.route({ url: "/a", handler(r, s) { s.code(302).redirect(r.query.next) } })' },
    { code: `${importing('other')}\n${REDIRECT}`, suggestion: null },
    ...[
      'res.redirect(302, req.body.next || "/")',
      'res.redirect(`${req.query.next}?done=1`)',
      'res.redirect("/" + req.query.page)',
      'if (req.query.next.length > 200) return; res.redirect(req.query.next)',
      'schema.parse(req.body); res.redirect(req.query.next); schema.parse(req.query)',
      'const u = new URL(req.query.next); res.redirect(req.query.next); if (u.host) log()',
      'req.query.next = req.query.next || "/"; res.redirect(req.query.next)',
      'const out = new Headers(); out.set("Location", req.query.next)',
      'res.location(req.query.next)',
      'res.status(302).location(req.query.next)',
      'res.setHeader("Location", req.query.next)',
      'res.writeHead(302, { Location: req.query.next })',
      'const { next } = req.query; if (typeof next === "string" && next !== "") res.redirect(next)',
      'const { next } = req.query; log(next); res.redirect(next); isLocal(next)',
      'if (isLocal(req.query.back)) res.redirect(req.query.next)',
    ].map((code) => ({ code: inHandler(code) })),
    ...[
      'if (next.startsWith("/")) res.redirect(next)',
      'if (next.startsWith("/") && !next.startsWith("//")) res.redirect(next)',
      'if (next.startsWith("https://a.test")) res.redirect(next)',
      'if (next[0] === "/") res.redirect(next)',
      'if (next.indexOf("/") === 0) res.redirect(next)',
      'if (next.includes("://")) return; res.redirect(next)',
      'if (!next.startsWith("/")) next = "/"; res.redirect(next)',
      'next = decodeURIComponent(next); res.redirect(next)',
      'let to = "/"; if (next) to = next; res.redirect(to)',
      'res.redirect(next ? `${next}?done=1` : "/")',
      'await signIn({ user, next }); res.redirect(next)',
    ].map((code) => ({
      code: `async (req, res) => { let { next } = req.query; ${code} }`,
      errors: ['unchecked'],
    })),
    ...[
      inHandler(
        'if (req.path !== "/" && req.path.endsWith("/")) res.redirect(req.path.slice(0, -1))',
      ),
      inHandler(
        'if (req.path.substr(-1) === "/") res.redirect(301, req.path.slice(0, -1) + query)',
      ),
      inHandler('if (/\\/$/.test(req.url)) res.redirect(req.url.replace(/\\/$/, ""))'),
      inHandler('res.redirect(new URL(req.url, base).pathname)'),
      'app.get("/*", (req, res) => res.redirect(req.path.toLowerCase()))',
      '(ctx) => ctx.redirect(`${ctx.path}/`)',
      'app.use("*", (c) => c.redirect(c.req.path + "/"))',
    ].map((code) => ({ code, errors: ['ownPath'] })),
    {
      code: `${importing('percentguard')}; export const proxy = (r) => NextResponse.redirect(new URL(r.nextUrl.searchParams.get('to'), r.url))`,
      suggestion: `${importing('percentguard')}; export const proxy = (r) => NextResponse.redirect(new URL(safeRedirectTarget(r.nextUrl.searchParams.get('to')), r.url))`,
    },
    {
      code: `${importing('percentguard')}; export const GET = (r) => Response.redirect(new URL(r.url).searchParams.get('to'))`,
      suggestion: null,
    },
    {
      code: `'use strict'\nconst a = require('a')\n${REDIRECT}`,
      suggestion: `'use strict'\nconst a = require('a')\nconst { safeRedirectTarget } = require('percentguard')\n${REPAIRED}`,
    },
    ...[
      'import { redirect } from "next/navigation"; export function GET(request) { const { searchParams } = new URL(request.url); redirect(searchParams.get("to") ?? "/") }',
      'import { redirect } from "next/navigation"; export default async function Page({ searchParams }) { redirect((await searchParams).to) }',
      'export const getServerSideProps = ({ query }) => ({ redirect: { destination: query.to } })',
      'import { redirect } from "@sveltejs/kit"; export const load = ({ url }) => redirect(303, url.searchParams.get("to"))',
      'import { redirect } from "@sveltejs/kit"; export const actions = { async default(event) { redirect(303, (await event.request.formData()).get("to")) } }',
      'import { redirect } from "react-router"; export function loader({ request }) { const url = new URL(request.url); return redirect(new URLSearchParams(url.search).get("to")) }',
      'Astro.redirect(Astro.url.searchParams.get("to"))',
      'export const GET = ({ url, redirect }) => redirect(url.searchParams.get("to"))',
      'export const onRequest = (context) => context.redirect(context.url.searchParams.get("to"))',
      'export default defineEventHandler((event) => sendRedirect(event, getQuery(event).to))',
      'import { getQuery, sendRedirect } from "h3"; async (e) => { const { to } = getQuery(e); await sendRedirect(e, to, 303) }',
      'import url from "node:url"; (req, res) => res.writeHead(302, { Location: url.parse(req.url, true).query.to })',
    ].map((code) => ({ code, errors: ['unchecked'] })),
    { code: '(ctx) => ctx.redirect(ctx.query.next)' },
    { code: '(request, reply) => reply.redirect(request.query.next, 303)' },
    { code: '(c) => c.redirect(c.req.query("next") ?? "/")' },
  ],
  typescript: {
    invalid: [
      { code: 'class A { go(@Query("to") to: string, @Res() res) { res.redirect(to!) } }' },
    ],
  },
})
