import { explain, Settings } from '@percentguard/explain'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const defaults = new Settings({})
const about = (url, charset) => explain(url, defaults, { charset })
const kinds = (url) => about(url).mistakes.map(({ kind }) => kind)

test.each([
  ['/s?q=100%beef', 'not-encoded', '/s?q=100%25beef'],
  ['/100%BEEF', 'not-encoded', '/100%25BEEF'],
  ['/50%de', 'not-encoded', '/50%25de'],
  ['/s?like=%cafe%', 'not-encoded', '/s?like=%25cafe%25'],
  ['/VAT 5%12%.pdf', 'not-encoded', '/VAT%205%2512%25.pdf'],
  ['/p/l%92%E9t%E9', 'latin-1', '/p/l%E2%80%99%C3%A9t%C3%A9'],
  ['/1%E8re?t=10%B0C+x', 'latin-1', '/1%C3%A8re?t=10%C2%B0C+x'],
  ['/informa%E7%E3o', 'latin-1', '/informa%C3%A7%C3%A3o'],
  ['/call?tel=+15550100', 'plus-in-value', '/call?tel=%2B15550100'],
  ['/call?tel=+1+555+0100', 'plus-in-value', '/call?tel=%2B1+555+0100'],
  ['?at=10:00+02:00', 'plus-in-value', '/?at=10:00%2B02:00'],
  ['?at=2024-05-01+10%3A00%3A00+0530', 'plus-in-value', '/?at=2024-05-01+10%3A00%3A00%2B0530'],
  ['/s?a=1&amp;b=2', 'copied-from-html', '/s?a=1&b=2'],
  ['https://example.com/s?a=1&#38;b=2&amp;amp;c', 'copied-from-html', '/s?a=1&b=2&c'],
  ['/a%252520b', 'encoded-twice', '/a%20b'],
  ['/go?to=https%253A%252F%252Fa%252Fb%252520', 'encoded-twice', '/go?to=https%3A%2F%2Fa%2Fb%2520'],
  ['/a/./b%2520c', 'encoded-twice', '/a/b%20c'],
])('mends %s', (url, kind, fixed) => {
  expect(about(url).mistakes).toMatchObject([{ kind, fixed }])
})

test.each([
  '/dav/VAT%205%2512%25.pdf',
  '/img?url=cdn.example.com%2Fo%2Fpets%252Fcat.jpg',
  '/img?url=cdn.example.com/o/pets%252Fcat.jpg',
  '/cb?state=a%3Db%2526c%26d%3De',
  '/s?json=%7B%22a%22%3A%22x%2520y%22%7D',
  '/s?q=1+2&at=2024-05-01+10:00&n=+5',
  '/+15550100/a&amp;b',
  '/CAF%C3%89_MENU%20A',
  '/%E6%97%A5%E6%9C',
])('sees no mistake in %s', (url) => {
  expect(about(url).mistakes).toEqual([])
})

test.each([
  ['%CF%F0%E8%E2%E5%F2', 'windows-1251', 'Привет'],
  ['%C4%E0', 'windows-1251', 'Да'],
  ['%83e%83X%83g', 'shift_jis', 'テスト'],
  ['%B2%E8%D2%B6', 'gbk', '茶叶'],
  ['%A3%F3d%9F', 'windows-1250', 'Łódź'],
])('shows the readings of %s, and mends it once the charset is chosen', (bytes, charset, text) => {
  const [guess] = about(`/p/${bytes}`).mistakes
  expect(guess).toMatchObject({ kind: 'not-utf8', message: expect.stringContaining('not UTF-8') })
  expect(guess.readings).toContainEqual({ charset, text })
  expect(guess.fixed).toBeUndefined()
  expect(about(`/p/${bytes}`, charset).mistakes).toMatchObject([
    { readings: [{ charset, text }], fixed: `/p/${encodeURIComponent(text)}` },
  ])
})

test('reads UTF-8 beside Latin-1 as it is, and binary data as nothing', () => {
  expect(about('/%C3%A9t%E9').mistakes[0].readings).toEqual([
    { charset: 'windows-1252', text: 'été' },
  ])
  expect(about('/x?hash=%12%9A%BC%F1').mistakes).toMatchObject([{ kind: 'not-utf8', readings: [] }])
})

test('says when the chosen charset does not fit', () => {
  const { mistakes, mended } = about('/%FF%FF', 'shift_jis')
  expect(mistakes[0].message).toContain('nor shift_jis')
  expect(mended).toBeUndefined()
})

test.each(['/%PUBLIC_URL%/logo.png', '/%BASE_URL%a.js', '/%25PUBLIC_URL%25/a', '/a?k=%VITE_KEY%'])(
  'offers no URL and no override for the placeholder in %s',
  (url) => {
    const { mistakes, mended, findings, overrides } = about(url)
    expect(overrides).toEqual([])
    expect(findings.filter(({ message }) => message.includes('%25'))).toEqual([])
    expect(mistakes).toEqual([{ kind: 'placeholder', message: expect.stringContaining('never') }])
    expect(mended).toBeUndefined()
  },
)

test('names each of several mistakes with its fix, and mends them all', () => {
  const { mistakes, mended } = about('https://example.com/M%E1laga/a%2520b?to=a+b@c.de#top')
  expect(mistakes.map(({ kind, changes }) => [kind, changes])).toEqual([
    ['encoded-twice', [{ from: 'a%2520b', to: 'a%20b' }]],
    ['plus-in-address', [{ from: 'a+b@c.de', to: 'a%2Bb@c.de' }]],
    ['latin-1', [{ from: 'M%E1laga', to: 'M%C3%A1laga' }]],
  ])
  expect(mended).toBe('https://example.com/M%C3%A1laga/a%20b?to=a%2Bb@c.de#top')
  expect(kinds('%2Fs%3Fa%3D1%26amp%3Bb%3D2')).toEqual(['whole-url-encoded', 'copied-from-html'])
})

test('names a mistake, but offers no URL, where another fault would still be refused', () => {
  const { mistakes, mended, wording } = about('/a%2520b?q=%00')
  expect(mistakes).toMatchObject([{ changes: [{ to: 'a%20b' }] }])
  expect([mistakes[0].fixed, mended]).toEqual([undefined, undefined])
  expect(wording.noMended).toBeDefined()
})

test('every URL that is offered passes the policy', () => {
  const piece = fc.constantFrom(
    ...'/ / ? & = a admin % %25 %2520 %252F %252e .. %2F %00 %0A %E9 %92 %CF%F0%E8 %C3%A9 %u00e9 %ud800 100%beef é # \\ %61 &amp; ?t=+15550100 ?m=a+b@c.de %PUBLIC_URL%'.split(
      ' ',
    ),
    ' ',
  )
  const start = fc.constantFrom(
    '/',
    '/app/',
    'https://example.com/',
    '%2F',
    '/https%3A%2F%2Fa.b%2F',
  )
  const settings = fc.constantFrom(
    ...[
      {},
      { preset: 'strict' },
      { preset: 'canonical', basePath: '/app' },
      { mode: 'report', guardedPaths: ['/admin'] },
    ].map((options) => new Settings(options)),
  )
  const charset = fc.constantFrom(undefined, 'windows-1251', 'shift_jis')
  let offers = 0
  fc.assert(
    fc.property(start, fc.array(piece, { maxLength: 6 }), settings, charset, (a, b, c, label) => {
      const { mistakes, mended } = explain(a + b.join(''), c, { charset: label })
      for (const url of [mended, ...mistakes.map(({ fixed }) => fixed)].filter(Boolean)) {
        offers++
        expect(explain(url, c).wouldBe, url).toBe('allow')
      }
    }),
    { seed: 15, numRuns: 1000 },
  )
  expect(offers).toBeGreaterThan(300)
})

test('cautions only about a path that is not plain and would go on', () => {
  expect(about('/admin%2Fs.txt').wording.caution).toContain('neither router nor files')
  expect(about('/a%20b?q=%2F').wording.caution).toBeUndefined()
  expect(about('/a%2F%00').wording.caution).toBeUndefined()
})
