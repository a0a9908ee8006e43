import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, start } from '../support/apps.js'

const spell = (text) =>
  fc
    .tuple(
      ...[...text].map((letter) => {
        const hex = letter.charCodeAt(0).toString(16)
        return fc.oneof(
          { weight: 12, arbitrary: fc.constant(letter) },
          fc.constantFrom(`%${hex}`, `%${hex.toUpperCase()}`, `%25${hex}`, letter.toUpperCase()),
        )
      }),
    )
    .map((letters) => letters.join(''))

const spelling = fc
  .tuple(
    fc.constantFrom('', '', '', '', '', 'http://localhost'),
    fc.constantFrom(
      '/',
      '/',
      '/',
      '//',
      '/./',
      '/x/../',
      '/x/%2e%2e/',
      '/x%2F..%2F',
      '/%2F',
      '/x//../',
      '/%2e/',
      '/x\\..\\',
      '/;x/',
    ),
    spell('admin'),
    fc.constantFrom('/', '/', '%2F', '%2f', '//', '/./', '%5C', '\\', ';x/', '%252F', '/x/../'),
    spell('s.txt'),
    fc.constantFrom('', '', '', '?a=%', '#', '?'),
  )
  .map((parts) => parts.join(''))

describe.each(FRAMEWORKS)('$name', (stack) => {
  const leaks = async (app) => {
    const leaked = []
    for (const target of fc.sample(spelling, 400)) {
      let response = await app.send(target)
      if (response.status === 308) response = await app.send(response.headers.location)
      if (response.text.includes('secret')) leaked.push(target)
    }
    return leaked
  }

  test('no spelling gets a guarded file past the middleware', async () => {
    expect(await leaks(await start(stack, { guardedPaths: ['/admin'] }))).toEqual([])
  })

  test('disguised-path does that with every other path rule off', async () => {
    const others = ['hidden-traversal', 'encoded-alphanumeric', 'illegal-character', 'dot-segment']
    const path = Object.fromEntries(others.map((code) => [code, 'allow']))
    expect(await leaks(await start(stack, { guardedPaths: ['/admin'], rules: { path } }))).toEqual(
      [],
    )
  })

  test('without the guard, some spellings do', async () => {
    const leaked = await leaks(await start(stack, {}, { guards: [] }))
    expect(leaked.length).toBeGreaterThan(stack.kind === 'fastify' ? 0 : 60)
  })
})
