import { createPolicy, decodeLayers } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decode } from '../support/reference.js'

/** Escapes the character at each place in turn, so that an escape's own characters get escaped. */
const tangled = fc
  .tuple(
    fc.constantFrom('a%F0%9F%8E%89b', '%%C3%A9 and then %E9%41'),
    fc.array(fc.nat(), { maxLength: 8 }),
  )
  .map(([start, places]) =>
    places.reduce((text, place) => {
      const at = place % text.length
      return `${text.slice(0, at)}%${text.charCodeAt(at).toString(16)}${text.slice(at + 1)}`
    }, start),
  )

test('each layer is the whole decode of the one before, wherever an escape is completed', () => {
  fc.assert(
    fc.property(tangled, (text) => {
      const layers = decodeLayers(text)
      expect([...layers.slice(1), layers.at(-1)]).toEqual(layers.map(decode))
    }),
  )
})

test.each([
  ['.%252e', 'hidden-traversal'],
  [`%${'25'.repeat(8)}41`, 'too-deep'],
])('%s, the shortest of its kind, is %s', (value, code) => {
  expect(createPolicy().inspect(`/?q=${value}`).code).toBe(code)
})

test('only NUL, tab, LF, CR and ESC are hidden controls', () => {
  const { inspect } = createPolicy()
  const bytes = Array.from({ length: 128 }, (_, byte) => byte.toString(16).padStart(2, '0'))
  for (const start of ['/a%25', '/a%2525'])
    expect(bytes.filter((hex) => inspect(start + hex).code === 'hidden-control').join(' ')).toBe(
      '00 09 0a 0d 1b',
    )
})
