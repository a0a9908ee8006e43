import { readFileSync } from 'node:fs'

export const page = readFileSync('docs/eslint.md', 'utf8')

/** The code under the label `Incorrect` or `Correct` in a rule's section. */
export function exampleOf(name, label) {
  const section = page.split(/^## /m).find((text) => text.split(/\s/, 1)[0] === name)
  return new RegExp(`^${label}:\\s+\`{3}js(.*?)\`{3}`, 'ms').exec(section)[1]
}
