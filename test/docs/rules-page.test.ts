import { readFileSync } from 'node:fs'
import { createPolicy, ruleCodes } from '@percentguard/core'
import { expect, test } from 'vitest'
import { actionsOf, PARTS } from '../../packages/core/src/rules/catalogue.js'
import { PRESETS } from '../../packages/core/src/rules/presets.js'
import { presetAction } from '../support/reference.js'

const page = readFileSync('docs/rules.md', 'utf8')

test('the table and the repairs are the catalogue and the recommended preset', () => {
  const rows = [...page.matchAll(/^\| \[`([\w-]+)`\]\(#\1\) \|(.*)\|$/gm)].map(([, code, rest]) => {
    const cells = rest.split('|').map((cell) => cell.trim())
    const section = page.split(/^### /m).find((text) => text.startsWith(`${code}\n`))
    return [code, ...cells, section.includes('**Repair:**')]
  })
  const repairs = (code) => PARTS.some((part) => actionsOf(part, code).includes('rewrite'))
  expect(rows).toEqual(
    ruleCodes.map((code) => [
      code,
      ...PARTS.map((part) => PRESETS.recommended[code][part] ?? '-'),
      repairs(code),
    ]),
  )
})

test.each(ruleCodes)('%s can take the actions that are recommended for it', (code) => {
  for (const [part, action] of Object.entries(PRESETS.recommended[code]))
    expect(actionsOf(part, code)).toContain(action)
})

test.each(['strict', 'canonical'])('%s is what the page says in words', (preset) => {
  const table = (actionOf) =>
    ruleCodes.map((code) => [code, ...PARTS.map((part) => actionOf(code, part))])
  expect(table((code, part) => PRESETS[preset][code][part] ?? '-')).toEqual(
    table((code, part) => presetAction(preset, code, part)),
  )
})

// Those two need an app. test/adapters/route-spelling.test.ts has their examples.
test.each(ruleCodes.filter((code) => !['letter-case', 'trailing-slash'].includes(code)))(
  '%s has a heading, and an example that breaks it',
  (code) => {
    const example = new RegExp(`^### ${code}\n\nExample: (?:\`(.*)\`)?`, 'm').exec(page)
    const target = code === 'too-long' ? `/?file=${'a'.repeat(70_000)}` : example[1]
    const part = target.includes('?') && code !== 'too-long' ? 'query' : 'path'
    const policy = createPolicy({
      guardedPaths: ['/admin'],
      rules: { [part]: { [code]: 'reject' } },
    })
    expect(example).not.toBeNull()
    expect(policy.inspect(target).findings.map((finding) => finding.code)).toContain(code)
  },
)
