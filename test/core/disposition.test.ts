import { isUtf8 } from 'node:buffer'
import { contentDisposition, parseContentDisposition, safeFilename } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import cases from '../cases/dispositions.json'

test.each(cases)('$header', ({ header, type, filename }) => {
  expect(parseContentDisposition(header)).toStrictEqual({ type, filename })
})

test.each([null, undefined, 7, ['attachment']])('%j has no parts', (header) => {
  expect(parseContentDisposition(header)).toStrictEqual({ type: undefined, filename: undefined })
})

const pieces = [...'"\\;= \'%*,/añÃ±\0\ud800.', '%41', '%C3%B1', ', inline', '=?utf-8?b?', '?=']
const odd = fc.string({ unit: fc.constantFrom(...pieces, 'filename=', "filename*=utf-8''") })

test('a header gives back the name that it was made for', () => {
  const options = fc.constantFrom(undefined, { slashes: 'replace' }, { inline: true })
  fc.assert(
    fc.property(fc.oneof(odd, fc.string({ unit: 'binary' })), options, (name, given) => {
      expect(parseContentDisposition(contentDisposition(name, given))).toEqual({
        type: given?.inline ? 'inline' : 'attachment',
        filename: safeFilename(name, given),
      })
    }),
  )
})

test.each([
  ...cases.map(({ header }) => header).filter((header) => /^[^"]*("[^"]*"[^"]*)*$/.test(header)),
  'attachment; filename=Pens, ink, paper.pdf',
  'form-data; name=upload; filename=a.txt',
  'name=upload; filename=a.txt',
  'download; filename="a.txt"',
  "filename*=UTF-8''a%C3%B1o.pdf",
])('%s says the same when it is sent twice', (header) => {
  const sent = new Headers()
  if (header) for (const _ of [1, 2]) sent.append('content-disposition', header)
  expect(parseContentDisposition(sent.get('content-disposition'))).toEqual(
    parseContentDisposition(header),
  )
})

test('a name without quotes keeps its commas', () => {
  const filename = 'Pens, inline skates, paper.pdf'
  expect(parseContentDisposition(`attachment; filename=${filename}`).filename).toBe(filename)
})

const readAsLatin1 = (text) => Buffer.from(text).toString('latin1')

test('UTF-8 that was read as Latin-1 gives the name that was meant', () => {
  const letters = fc.string({ unit: fc.constantFrom(...'a .àÅñ©月🎉\u0301'), minLength: 1 })
  fc.assert(
    fc.property(fc.oneof(letters, fc.string({ unit: 'binary' })), (text) => {
      // With `ñ`, no garbled name could be real.
      const name = `${text}ñ`
      expect(safeFilename(readAsLatin1(name))).toBe(safeFilename(name))
      expect(safeFilename(readAsLatin1(readAsLatin1(name)))).toBe(safeFilename(name))
    }),
  )
  fc.assert(
    fc.property(letters, fc.constantFrom('', '"'), (name, quote) => {
      const header = `attachment; filename=${quote}a${readAsLatin1(name)}${quote}`
      expect(parseContentDisposition(header).filename).toBe(safeFilename(`a${name}`))
    }),
  )
})

test.each(['São Paulo ©.pdf', 'año.pdf', 'Ã± and ñ.pdf', 'Ã± 月.pdf'])(
  '%s is not mended',
  (name) => {
    expect(safeFilename(name)).toBe(name)
  },
)

test.each([
  'NESCAFÉ®.pdf',
  'NESCAFÉ® Gold, CAFÉ©.pdf',
  'JOSÉ´S CV.pdf',
  'PERÚ°.png',
  'MENÚ»Postres.pdf',
  'É\xa0bom.txt',
  'Fuß².xlsx',
  'AMANHÃ®.pdf',
  'UMEÅ©.jpg',
  'Nestlé®\xa0menu.pdf',
  'bolt 2×½.dwg',
])('%s is valid UTF-8 as bytes, but could be real, so it stays', (name) => {
  expect(isUtf8(Buffer.from(name, 'latin1'))).toBe(true)
  expect(safeFilename(name)).toBe(name)
  expect(parseContentDisposition(contentDisposition(name)).filename).toBe(name)
  expect(safeFilename(readAsLatin1(name))).toBe(name)
})

test.each([
  ...['año', 'café', 'Sé', 'JOSé', 'INFORMACIóN', 'ESPAÑA', '¿qué', 'LOGO®', '1º', 'città'],
  ...['żółć', 'SPRZEDAŻ', 'ODPOWIEDŹ', 'Łódź', 'MUŽ', 'KOŠ', 'İZMİR', 'Tư', 'Oʻzbek'],
  ...['отчёт', 'а', 'План Б', 'Aб', 'TGFβ', 'ملف', 'אב'],
  ...['月报', '水', 'report水', 'の', '한'],
  ...['résumé', 'FAÇADE', 'Việt'].map((name) => name.normalize('NFD')),
])('%s is mended after it was read as Latin-1', (name) => {
  expect(safeFilename(readAsLatin1(`${name}.pdf`))).toBe(`${name.normalize()}.pdf`)
})

test.each([[undefined], [null], [['a.pdf', 'b.pdf']], [{ toString: 'a' }]])(
  '%j, which a request may hold, is no name',
  (name) => {
    expect(safeFilename(name)).toBe('download')
    expect(contentDisposition(name)).toBe('attachment; filename="download"')
  },
)

test('the parser never throws, and its name is safe', () => {
  fc.assert(
    fc.property(odd, (text) => {
      for (const header of [text, `attachment; filename=${text}`]) {
        const { filename = 'a' } = parseContentDisposition(header)
        expect(safeFilename(filename)).toBe(filename)
      }
    }),
  )
  for (const piece of pieces)
    expect(parseContentDisposition(`inline; filename="${piece.repeat(1e5)}`).type).toBe('inline')
})

test.each([
  ['Invoice 12/2026.pdf', 'replace', 'Invoice 12_2026.pdf'],
  ['..\\a/b.pdf', 'replace', '.._a_b.pdf'],
  ['Invoice 12/2026.pdf', 'drop', '2026.pdf'],
  ['Invoice 12/2026.pdf', undefined, '2026.pdf'],
])('%s with slashes: %s is %s', (name, slashes, saved) => {
  expect(safeFilename(name, { slashes })).toBe(saved)
  expect(contentDisposition(name, { slashes })).toBe(`attachment; filename="${saved}"`)
})

test('a wrong value of slashes is a TypeError, and an index is none', () => {
  for (const repair of [safeFilename, contentDisposition])
    expect(() => repair('a.pdf', { slashes: 'replce' })).toThrow('Did you mean "replace"?')
  expect(['a/b', 'c/d'].map(safeFilename)).toEqual(['b', 'd'])
})
