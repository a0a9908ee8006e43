import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { inHandler, lint, SETUPS } from './tester.js'

/** Each place where a rule looks at a value. */
const SINKS = [
  'decodeURIComponent(#)',
  'encodeURIComponent(#)',
  'encodeURI(#)',
  'new URLSearchParams({ a: # })',
  'url.searchParams.set("a", #)',
  'fetch(`/a/${#}?q=${#}`)',
  'res.redirect(#)',
  'res.set("Content-Disposition", "attachment; filename=" + #)',
]
const intoSinks = (value) => SINKS.map((sink) => sink.replaceAll('#', value)).join(';')

const chain = (length, link) =>
  `const a0 = req.query.a; ${Array.from({ length }, (_, at) => `const a${at + 1} = ${link(`a${at}`)}`).join(';')}; ${intoSinks(`a${length}`)}`

const SHAPES = {
  'helpers that call each other': `function f(a) { ${intoSinks('a')}; ${'if (a) return g(f(a));'.repeat(50)} } function g(a) { return f(a) } f(req.query.a)`,
  'a cycle': `const a = b, b = a; ${intoSinks('a')}`,
  'a cycle that grows': `const a = a.b() || a + a, { c } = c, d = \`\${d}/\${d}\`; ${intoSinks('a + c + d')}; ${intoSinks('c')}`,
  'a cycle through a URL': `const a = new URL(a).searchParams.get(a); ${intoSinks('a')}`,
  'a cycle through a target': `const a = new URL(a, b) || a + a; ${intoSinks('a')}`,
  'many assignments': `let a = req.query.a; ${'a = a.slice(1) || a;'.repeat(300)} ${intoSinks('a')}`,
  'a schema that holds itself': `const s = z.object({ b: s || s, c: s }); ${intoSinks('s.parse(req.query).a')}`,
  'a schema that reads its own result': `const a = s.parse(a).a; ${intoSinks('a')}`,
  'a table that holds itself': `const t = { a: t[b], b: [t, t.a] }; ${intoSinks('t[b]')}`,
  'many branches': `let a = req.query.a, b; ${'if (c) a = b; if (c) b = a;'.repeat(19)} ${intoSinks('a')}`,
  'a long chain': chain(1500, (a) => a),
  'choices that double': chain(200, (a) => `${a} || ${a}`),
  'texts that double': chain(200, (a) => `${a} + ${a}`),
  'a long sum': intoSinks(`("/a?q="${' + req.query.a'.repeat(300)})`),
  'deep properties': intoSinks(`req${'.query'.repeat(300)}`),
  'deep calls': intoSinks(`${'String('.repeat(100)}req.query.a${')'.repeat(100)}`),
  'a long literal': intoSinks(`"${'?a'.repeat(50_000)}" + req.query.a`),
  'calls with no arguments': `${intoSinks('String()')};res.redirect(); res.redirect(302); require()()`,
}

const { expression } = fc.letrec((tie) => {
  const filled = (forms) =>
    fc
      .tuple(fc.constantFrom(...forms), tie('expression'), tie('expression'))
      .map(([form, one, other]) => `(${form.replaceAll('#', one).replaceAll('@', other)})`)
  const leaves = ['a', 'b', 'c', 'req', 'req.query.a', 'this', 'null', '1n', '/a/', '"/a?q="', '``']
  const forms = [
    ...[
      '# + @',
      '# || @',
      '# ?? @',
      '# ? @ : a',
      '#, @',
      'a = #',
      '(#)[@]',
      '(#)?.query',
      '(#)(@)',
    ],
    ...['(#)(...@)', 'new (#)', '(#)`${@}`', '`/${#}/${@}`', '[, #, ...@]', '{ [#]: @, ...b }'],
    ...['String(#)', 'require(#)', 'import(#)', '({ a = #, ...b }, [res]) => (@)', 'isSafe(#)'],
    ...['{ Location: # }', 'class { constructor(req) { # } }', 'decodeURI(...#)'],
  ]
  return {
    expression: fc.oneof({ maxDepth: 3 }, fc.constantFrom(...leaves), filled(forms), filled(SINKS)),
  }
})

// Each ESLint version once, and each parser once.
describe.each([SETUPS[0], SETUPS.at(-1)])('$title', (setup) => {
  const parseErrors = (code) => lint(setup, inHandler(code)).filter(({ fatal }) => fatal)

  test.each(Object.entries(SHAPES))('the rules get through %s', (_, code) => {
    expect(parseErrors(code)).toEqual([])
  })

  test('the rules get through generated programs', () => {
    const property = fc.property(expression, expression, expression, (a, b, c) => {
      const code = `let a = ${a}; const { b, ...c } = ${b}; ${intoSinks(`(${c})`)}`
      expect(parseErrors(code)).toEqual([])
    })
    fc.assert(property, { numRuns: fc.readConfigureGlobal().numRuns / 20 })
  })
})
