import {
  decodeBytes,
  decodeComponent,
  decodeFormValue,
  PercentGuardError,
  parseQuery,
} from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'

test.each([
  ['gbk', '%B2%E8%D2%B6', '茶叶'],
  ['GB2312', '%b2%e8 a', '茶 a'],
  ['gbk', '茶%D2%B6', '茶叶'],
  ['gbk', '%A2%E3%FE%9F%952%826', '€䶮𠀀'],
  ['euc-kr', '%C7%D1%B1%DB', '한글'],
  ['big5', '%AD%BB%B4%E4', '香港'],
  ['shift_jis', '%1A%83e%7F%1C', '\x1aテ\x7f\x1c'],
  ['ibm866', '%7F%1A%1C', '\x7f\x1a\x1c'],
  ['shift_jis', '%83e%83X%83g', 'テスト'],
  ['shift_jis', '%95\\', '表'],
  ['windows-1252', '9%80', '9€'],
  ['latin1', 'J%F6rg%92s', 'Jörg’s'],
  ['windows-1251', '%CF%F0%E8%E2%E5%F2', 'Привет'],
  ['iso-2022-jp', '%1B$B%25F%1B(Ba', 'テa'],
  ['utf-8', '%EF%BB%BFa%2520', '\ufeffa%20'],
])('in %s, %s is %s', (charset, escaped, text) => {
  expect(decodeComponent(`${escaped}+`, { charset })).toBe(`${text}+`)
  expect(decodeFormValue(`${escaped}+%2B`, { charset })).toBe(`${text} +`)
  expect([...parseQuery(`?${escaped}=${escaped}`, { charset })]).toEqual([[text, text]])
})

test('parseQuery splits in any charset as URLSearchParams does', () => {
  const query = fc.string({ unit: fc.constantFrom(...'a?&&==+é', '%26', '%3D', '%C3%A9') })
  fc.assert(
    fc.property(query, (text) => {
      expect([...parseQuery(text, { charset: 'utf-8' })]).toEqual([...new URLSearchParams(text)])
    }),
  )
})

function errorOf(call) {
  try {
    return call()
  } catch (error) {
    return error
  }
}

test.each([
  ['shift_jis', 'a=1&b=%83e%83%20', 'invalid-utf8', 10],
  ['gbk', 'a=é%B2%E8%B2', 'invalid-utf8', 9],
  ['gbk', 'a=%FF', 'invalid-utf8', 2],
  ['big5', 'a=%81%40', 'invalid-utf8', 2],
  ['euc-jp', 'a=%A4%A2%83e', 'invalid-utf8', 8],
  ['euc-kr', 'a=%FE%FE', 'invalid-utf8', 2],
  ['windows-874', 'a=%DB', 'invalid-utf8', 2],
  ['windows-1253', 'a=%AA', 'invalid-utf8', 2],
  ['gbk', 'a=1&%B2%E8=5%', 'malformed-escape', 12],
])('in %s, %s throws %s at %i', (charset, query, code, index) => {
  for (const decode of [decodeComponent, decodeFormValue, parseQuery]) {
    const error = errorOf(() => decode(query, { charset }))
    expect(error).toBeInstanceOf(PercentGuardError)
    expect(error).toMatchObject({ code, index, status: 400 })
  }
})

test.each([
  ['euc-kr', '%8Cc', '똠', 'syllables that Windows adds'],
  ['ks_c_5601-1987', '%C1d', '햏', 'syllables that Windows adds'],
  ['big5', '%9D%EF', '嘅', "Hong Kong's characters"],
  ['koi8-u', '%AE', 'ў', 'Belarusian'],
  ['windows-1255', '%CA', '\u05ba', 'Hebrew point'],
])('in %s, %s is %s, or an error if the runtime lacks it', (charset, escaped, text, cause) => {
  const native = errorOf(() => new TextDecoder(charset).decode(decodeBytes(escaped)))
  const lacking = { code: 'invalid-utf8', index: 2, message: expect.stringContaining(cause) }
  expect(errorOf(() => decodeComponent(`a=${escaped}`, { charset }))).toEqual(
    native === text ? `a=${text}` : expect.objectContaining(lacking),
  )
})

test.each([[{ charset: 'klingon' }], [{ charset: '' }], [{ charset: null }]])(
  '%j is a TypeError, whatever the text',
  (options) => {
    for (const decode of [decodeComponent, decodeFormValue, parseQuery])
      expect(() => decode('', options)).toThrow(TypeError)
  },
)

test('the decoders still serve as callbacks', () => {
  expect(['a%20b', 'c%20d'].map(decodeComponent)).toEqual(['a b', 'c d'])
  expect(['a+b', 'c+d'].map(decodeFormValue)).toEqual(['a b', 'c d'])
  expect(['a=1', 'b=2'].map(parseQuery).map(String)).toEqual(['a=1', 'b=2'])
  expect('a%20b'.replace(/(%20)/, decodeComponent)).toBe('a b')
  for (const context of [{ path: [], addIssue() {} }, new Map(), () => {}, null])
    expect(decodeFormValue('a+b', context)).toBe('a b')
})

test('decodeBytes', () => {
  expect(decodeBytes('%A1%00K+é')).toEqual(Uint8Array.of(0xa1, 0, 0x4b, 0x2b, 0xc3, 0xa9))
  expect(errorOf(() => decodeBytes('%A1%0'))).toMatchObject({ code: 'malformed-escape', index: 3 })
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(decodeBytes(escape(String.fromCharCode(...bytes)))).toEqual(bytes)
    }),
  )
})
