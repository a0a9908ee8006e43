import typescriptParser from '@typescript-eslint/parser'
import { describe, expect, test } from 'vitest'
import plugin from '../../packages/eslint-plugin/src/index.js'
import { exampleOf, page } from './manual.js'
import { lint, SETUPS } from './tester.js'

const NAMES = Object.keys(plugin.rules)

describe.each(SETUPS)('$title', (setup) => {
  test.each(NAMES)('the examples of %s', (name) => {
    const reported = (label) => lint(setup, exampleOf(name, label)).map(({ ruleId }) => ruleId)
    expect(reported('Incorrect')).toEqual([`percentguard/${name}`])
    expect(reported('Correct')).toEqual([])
  })
})

test('`recommended` warns with the rules that the page marks', () => {
  const marked = [...page.matchAll(/^\| `([\w-]+)` \| yes /gm)]
  const levels = Object.fromEntries(marked.map(([, name]) => [`percentguard/${name}`, 'warn']))
  expect(plugin.configs.recommended.rules).toEqual(levels)
})

test.each(['js', 'jsx', 'ts', 'tsx'])("the page's configuration lints a .%s file", (extension) => {
  const [, list] = /^export default (\[.*?^\])/ms.exec(page)
  const config = new Function('percentguard', 'typescript', `return ${list}`)(plugin, {
    parser: typescriptParser,
  })
  const code = [
    exampleOf('no-unchecked-redirect', 'Incorrect'),
    extension.startsWith('t') ? 'let count: number' : '',
    extension.endsWith('x') ? 'const view = <p />' : '',
  ].join('\n')
  for (const { eslint } of SETUPS) {
    const reports = new eslint.Linter().verify(code, config, `page.${extension}`)
    expect(reports.map(({ ruleId }) => ruleId)).toEqual(['percentguard/no-unchecked-redirect'])
  }
})
