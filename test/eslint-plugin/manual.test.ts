import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import plugin from '../../packages/eslint-plugin/src/index.js'
import { lint, SETUPS } from './tester.js'

const page = readFileSync('docs/eslint.md', 'utf8')
const NAMES = Object.keys(plugin.rules)

function exampleOf(name, label) {
  const section = page.split(/^## /m).find((text) => text.split(/\s/, 1)[0] === name)
  return new RegExp(`^${label}:\\s+\`{3}js(.*?)\`{3}`, 'ms').exec(section)[1]
}

describe.each(SETUPS)('$title', (setup) => {
  test.each(NAMES)('the examples of %s', (name) => {
    const reported = (label) => lint(setup, exampleOf(name, label)).map(({ ruleId }) => ruleId)
    expect(reported('Incorrect')).toEqual([`percentguard/${name}`])
    expect(reported('Correct')).toEqual([])
  })
})

test('the page gives each rule the level that it has in `recommended`', () => {
  const rows = [...page.matchAll(/^\| \[`([\w-]+)`\].*`(\w+)` \|/gm)]
  const levels = Object.fromEntries(rows.map(([, name, level]) => [`percentguard/${name}`, level]))
  expect(levels).toEqual(plugin.configs.recommended.rules)
  expect(rows).toHaveLength(NAMES.length)
})
