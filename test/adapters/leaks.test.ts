import { spellingsOf } from '@percentguard/explain'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS } from '../support/apps.js'
import { SOME_LEAKY_APPS, testLeakMatrix } from '../support/leak-matrix.js'
import { visit } from '../support/visitor.js'

// A sample. test/e2e/leaks.test.ts sends many more spellings to all the apps.
describe('with no options, no spelling gets past', () =>
  testLeakMatrix(SOME_LEAKY_APPS, { likeliest: 2, others: 2 }))

describe.each(FRAMEWORKS)('$name, with guardedPaths alone', (stack) => {
  const all = [...spellingsOf('/admin/s.txt', 'http://localhost')].map(({ target }) => target)
  const targets = [...all.slice(0, 60), ...fc.sample(fc.constantFrom(...all), 60)]

  async function leaks(options, how = 'follow') {
    const guards = [{ findDisguises: false, ...options }]
    const client = await visit(await stack.create({ guards, errors: [] }))
    const leaked = []
    for (const target of targets)
      if ((await client[how](target)).text.includes('secret')) leaked.push(target)
    return leaked
  }

  test('no spelling gets past, even with every other path rule off', async () => {
    const others = ['hidden-traversal', 'encoded-alphanumeric', 'illegal-character', 'dot-segment']
    const rules = { path: Object.fromEntries(others.map((code) => [code, 'allow'])) }
    expect(await leaks({ rules }, 'send')).not.toEqual([])
    expect(await leaks({ rules, guardedPaths: ['/admin'] })).toEqual([])
    expect(await leaks({ guardedPaths: ['/admin'] })).toEqual([])
  })
})
