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
    'let next = req.query.next; if (bad) next = "/"; res.redirect(next)',
    'save({ location: req.body.location }); user.location = req.body.location',
    'url.searchParams.set("location", req.query.city); form.append("location", req.query.city)',
    'user.set({ location: req.body.city }); query.location(req.body.city)',
    'shell.redirect(req.body.file); res.locals.user.set("location", req.body.city)',
    'const { next } = req.query; const u = new URL(next, base); if (u.origin !== base) return; res.redirect(next)',
    'req.query.next = safeRedirectTarget(req.query.next); res.redirect(req.query.next)',
    'schema.parse(req.query); const { next } = req.query; res.redirect(next)',
    'const { error } = schema.validate(req.body); if (error) return; res.redirect(req.body.next)',
  ].map(inHandler),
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
