import typescriptParser from '@typescript-eslint/parser'
import * as eslint10 from 'eslint'
import * as eslint9 from 'eslint9'
import { describe, expect, test } from 'vitest'
import plugin from '../../packages/eslint-plugin/src/index.js'

export const SETUPS = Object.entries({ 9: eslint9, 10: eslint10 }).flatMap(([major, eslint]) => [
  { title: `ESLint ${major}, JavaScript`, eslint, languageOptions: {} },
  { title: `ESLint ${major}, TypeScript`, eslint, languageOptions: { parser: typescriptParser } },
])

export const inHandler = (code) => `app.use((req, res) => { ${code} })`

/** Lints with every rule of the plugin, or with those that are named. */
export function lint({ eslint, languageOptions }, code, names = Object.keys(plugin.rules)) {
  const rules = Object.fromEntries(names.map((name) => [`percentguard/${name}`, 'error']))
  const config = { plugins: { percentguard: plugin }, languageOptions, rules }
  return new eslint.Linter().verify(code, config)
}

const applied = (code, { range, text }) => code.slice(0, range[0]) + text + code.slice(range[1])

/**
 * Runs a rule's cases through RuleTester, in each setup. An invalid case has one report, unless
 * `errors` lists their ids. It may give the `message`, and the code after the `suggestion` (`null`
 * for none). Each suggestion, given or not, must parse and must take a report away.
 */
export function testRule(name, { typescript = {}, ...cases }) {
  describe.each(SETUPS)('$title', (setup) => {
    const { eslint, languageOptions } = setup
    const more = languageOptions.parser ? typescript : {}
    const run = (valid, invalid) =>
      new eslint.RuleTester({ languageOptions }).run(name, plugin.rules[name], { valid, invalid })

    test.each([...cases.valid, ...(more.valid ?? [])])('leaves alone %s', (code) => run([code], []))

    test.each([...cases.invalid, ...(more.invalid ?? [])])('reports $code', (expected) => {
      const { code, errors, message, suggestion } = expected
      const reports = lint(setup, code, [name])
      const repairs = reports.map(({ suggestions = [] }) =>
        suggestions.map(({ messageId, fix }) => ({ messageId, output: applied(code, fix) })),
      )
      const ids = errors ?? [reports[0]?.messageId]
      const wanted = ids.map((messageId, at) => ({ messageId, suggestions: repairs[at] }))
      run([], [{ code, errors: wanted }])

      if (message) expect(reports[0].message).toBe(message)
      if (suggestion !== undefined) expect(repairs[0][0]?.output ?? null).toBe(suggestion)
      for (const { output } of repairs.flat())
        expect(lint(setup, output, [name])).toHaveLength(reports.length - 1)
    })
  })
}
