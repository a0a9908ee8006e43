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
  ['/docs/C# in depth.pdf', 'delimiter-in-value not-encoded', '/docs/C%23%20in%20depth.pdf'],
  ['http://a.example/C#%20x', 'delimiter-in-value', 'http://a.example/C%23%20x'],
  ['http://a.example/scan#2.pdf', 'delimiter-in-value', 'http://a.example/scan%232.pdf'],
  ['http://a.example/?c=#fff#top', 'delimiter-in-value', 'http://a.example/?c=%23fff#top'],
  ['http://a.example/a b#top', 'not-encoded', 'http://a.example/a%20b#top'],
  ['/f/what is it?.txt', 'delimiter-in-value not-encoded', '/f/what%20is%20it%3F.txt'],
  ['?company=AT&T&page=2', 'delimiter-in-value', '/?company=AT%26T&page=2'],
  ['?q=salt+&+pepper', 'delimiter-in-value', '/?q=salt+%26+pepper'],
  ['?q=black&white photo', 'delimiter-in-value not-encoded', '/?q=black%26white%20photo'],
  ['?f={"a":"x&y=1"}&p=2', 'delimiter-in-value', '/?f={"a":"x%26y=1"}&p=2'],
  [
    '?f=%5B%22a&b%22,%22c&d&e%22%5D&p',
    'delimiter-in-value',
    '/?f=%5B%22a%26b%22,%22c%26d%26e%22%5D&p',
  ],
  ['\\docs\\intro', 'backslash', '/docs/intro'],
  ['https://example.com\\docs\\a?q=%5C', 'backslash', 'https://example.com/docs/a?q=%5C'],
  ['/img%5C2026%5Ca.png', 'backslash', '/img/2026/a.png'],
  ['/in?next=/a?b=1', 'url-in-value', '/in?next=%2Fa%3Fb%3D1'],
  [
    '?email=a+b@example.com&token=ab+cd/ef==',
    'plus-in-address plus-in-value',
    '/?email=a%2Bb@example.com&token=ab%2Bcd/ef==',
  ],
  ['?to=a+b@c.de,f+g@c.de', 'plus-in-address', '/?to=a%2Bb@c.de,f%2Bg@c.de'],
  ['?q=100%&tag=c++', 'plus-in-value not-encoded', '/?q=100%25&tag=c%2B%2B'],
  ['?q=c+++tutorial&age=18+', 'plus-in-value', '/?q=c%2B%2B+tutorial&age=18%2B'],
  ['?t=dGhp+cyBpcyBhIHRlc3Qx', 'plus-in-value', '/?t=dGhp%2BcyBpcyBhIHRlc3Qx'],
  ['?q=1 + 1', 'plus-in-value not-encoded', '/?q=1%20%2B%201'],
  ['hello world', 'not-encoded', '/hello%20world'],
  ['VAT rates.pdf', 'not-encoded', '/VAT%20rates.pdf'],
  ['GET /wiki/España HTTP/1.1', 'not-encoded', '/wiki/Espa%C3%B1a'],
  ['/España?a=1&amp;b=2', 'copied-from-html', '/Espa%C3%B1a?a=1&b=2'],
  ['/caf%C3%83%C2%A9', 'utf8-twice', '/caf%C3%A9'],
  ['/itâ€™s', 'utf8-twice', '/it%E2%80%99s'],
  ['/page%3Fid%3D5', 'encoded-query', '/page?id=5'],
  ['/page%3Fid%3D5%26q%3Da%2520b?utm=1', 'encoded-query', '/page?id=5&q=a%20b&utm=1'],
  ['/page%253Fid%253D5', 'encoded-twice encoded-query', '/page?id=5'],
  ['/https%3A%2F%2Fa.example%2Fc?x=%26', 'whole-url-encoded', 'https://a.example/c?x=%26'],
  ['/docs%E2%80%8B?id=\ufeff5', 'invisible-character', '/docs?id=5'],
  ['/%ED%A0%BD%ED%B8%80', 'surrogates', '/%F0%9F%98%80'],
  ['/%uD83D%uDE00', 'latin-1', '/%F0%9F%98%80'],
])('mends all of %s', (url, expected, mended) => {
  expect(kinds(url).join(' ')).toBe(expected)
  expect(about(url).mended).toBe(mended)
})

test.each([
  [`/users/\${id}`, 'placeholder', `\${id} is probably`],
  ['/users/%24%7Bid%7D', 'placeholder', `\${id} is probably`],
  ['/u?id={{ user.id }}', 'placeholder', '{{ user.id }}'],
  ['/users/[object%20Object]', 'object-as-text', '[object Object]'],
  ['/users/[object Promise]', 'object-as-text', '[object Promise]'],
  ['/u?x=%5Bobject+Object%5D', 'object-as-text', 'used as text'],
  ['/users/undefined/profile', 'missing-value', '"undefined" is probably'],
  ['/img/null.png', 'missing-value', '"null"'],
  ['/s?page=NaN', 'missing-value', '"NaN"'],
  ['/%E6%97%A5%E6%9C', 'cut-short', 'probably cut short: %E6%9C'],
  ['/%E6%97%A5%E6%9', 'cut-short', '%E6'],
  ['/%F0%9F%98.txt', 'cut-short', '%F0%9F%98'],
  ['/caf%C3', 'cut-short', '%C3'],
  ['/a%20b%2', 'cut-short', '%2'],
  ['/a b%ED%A0%BD', 'surrogates', '%ED%A0%BD'],
  ['/%uD83D', 'surrogates', '%uD83D'],
  ['/in?next=https://example.com/a?b=1&c=2', 'url-in-value', 'Only the sender knows'],
  ['https://example.com/issue#5 notes', 'delimiter-in-value', 'may be'],
])('names the cause in %s, and guesses no fix', (url, kind, words) => {
  const { mistakes, mended } = about(url)
  expect(mistakes).toEqual([{ kind, message: expect.stringContaining(words) }])
  expect(mended).toBeUndefined()
})

test.each([
  '?company=AT&T',
  '/page%3Fid%3D5',
  '/caf%C3%83%C2%A9',
  '?tag=c++',
  '/a%E2%80%8B',
  '/caf%E9',
  '/a%2520b',
])('says that the cause in %s is only likely', (url) => {
  expect(about(url).mistakes[0].message).toContain('probably')
})

test('says how a mend takes the delimiters that it leaves', () => {
  expect(about('https://example.com/a b?q=x+y&flag#top').assumptions).toEqual(
    ['%2B', '%26', '%23'].map((written) => expect.stringContaining(written)),
  )
  expect(about('/a b?q=x&r=y').assumptions).toEqual([])
})

test.each([
  ['[Spain](https://example.com/wiki/A_(b) "A title")', '/wiki/A_(b)'],
  ['![[1]](</a\\_b>).', '/a_b'],
  ['"https:\\/\\/example.com\\/a?b=1\\u0026c=2"', '/a?b=1&c=2'],
  ['https:\\/\\/example.com\\/a', '/a'],
  ['"url": "/caf\\u00e9",', '/caf%C3%A9'],
  ['"/a\\x"', '/a\\x'],
  ['`/a`', '/a'],
  ['<https://example.com/docs>.', '/docs'],
  ['(<https://example.com/a_(b)>),', '/a_(b)'],
  ['"https://example.com/docs".', '/docs'],
  ['“/docs”', '/docs'],
])('finds the URL in %s', (pasted, received) => {
  expect(about(pasted).received).toBe(received)
  expect(about(pasted).assumptions[0]).toContain('left out')
})

test.each([
  'postgres://admin:Xq@Zk#w0rd@db.example.com/app',
  'https://admin:Xq@Zk#w0rd@db.example.com/app',
  'https://admin:Xq/Zk?w0rd@db.example.com/@acme/a@2x.png?to=a@b.c',
  'redis://:7#Xq@Zk.w0rd@cache',
  'DATABASE_URL="mysql://ann@corp:Xq%Zk@db:3306/app"',
  "curl 'https://admin:Xq Zk@example.com/a'",
  'GET http://admin:Xq@Zk@example.com/ HTTP/1.1',
])('names the password in %s, and gives none of it', (url) => {
  const result = about(url)
  expect(result.mistakes[0].kind).toBe('password')
  expect(result.mended).toBeUndefined()
  expect(JSON.stringify(result)).not.toMatch(/xq|zk|w0rd|Begin it with/i)
})

test('reads the host after a password, and hides one that is rightly encoded', () => {
  expect(about('https://admin:p@ss#w0rd@db.example.com/a@2x.png').parts).toMatchObject({
    origin: 'https://db.example.com',
    path: '/a@2x.png',
  })
  const result = about('postgres://admin:Xq%40Zk@db.example.com/app')
  expect(result.mistakes).toEqual([])
  expect(JSON.stringify(result)).not.toMatch(/Xq|Zk/)
})

test.each([
  'GET http://example.com:8o/a',
  'GET http://localhost:99999/a',
  'GET ftp://example.com/a',
])('says that %s has no web address', (url) => {
  const { findings, assumptions } = about(url)
  const said = [...findings.map(({ message }) => message), ...assumptions]
  expect(said.filter((text) => text.includes('No browser sends this'))).toHaveLength(1)
})

test.each([
  ['hello.txt', '/hello.txt', 'taken for a path'],
  ['index.php?id=1', '/index.php?id=1', 'taken for a path'],
  ['a=1&b=2', '/?a=1&b=2', 'taken for a query'],
  ['example.com', '/', '"example.com" is taken for a host'],
  ['example.de/a', '/a', '"example.de" is taken for a host'],
  ['<b>bold</b>', '/<b>bold</b>', 'taken for a path'],
  ['v1.2/a', '/v1.2/a', 'taken for a path'],
  ['/wiki/España', '/wiki/Espa%C3%B1a', 'address bar'],
])('says how it reads %s', (pasted, received, words) => {
  expect(about(pasted)).toMatchObject({
    action: 'allow',
    received,
    assumptions: [expect.stringContaining(words)],
  })
})

test.each(['GET /wiki/España', 'GET hello.txt HTTP/1.1'])('takes %s as it was sent', (line) => {
  expect(about(line)).toMatchObject({ action: 'reject', assumptions: [] })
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
  '/f/what%3F.txt',
  '/users/CORP%5Cann.lee/nullable?parent=null&q=undefined+behaviour',
  '/s?f={"a":"x%5C%22y"}&g=["z"]&size=5"&h=6"',
  'http://localhost:3000/@ann?to=a@b.c',
  'http://[::1]:3000?to=a@b.c',
  '/proxy/https%3A%2F%2Fexample.com%2Fa%3Fid%3D5',
  '/wiki/España',
  'https://españa.example/wiki/España?q=ñ#Población',
  '/SÃO-PAULO/à/Fuß“/CAFÉ®/«\u00a0café\u00a0»',
  `/${encodeURIComponent('می\u200cروم')}/${encodeURIComponent('👩\u200d💻')}`,
  '/s?a=1&debug&sort=name&Verbose',
  '/s?q=top+10+c%2B%2B&r=page+2+&t=iPhone15+MacBookPro&u=x+y%3D',
  '/login?next=/a/b&back=https://example.com/a&x=1',
  '/s?like=%25TEA%25&price=$5&ids=[1]',
  'https://example.com/os.html#os.path',
  'https://example.com/a/c#1',
  'https://example.com/cb?t=abc==#_=_',
  'https://example.com/viewer#file=a.pdf',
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

test('the guard accepts every URL that is offered, and explaining it finds no mistake', () => {
  const piece = fc.constantFrom(
    ...'/ / ? & = a admin % %25 %2520 %252F %252e .. %2F %00 %0A %E9 %92 %CF%F0%E8 %C3%A9 %u00e9 %ud800 100%beef é # \\ %61 &amp; ?t=+15550100 ?m=a+b@c.de %PUBLIC_URL%'.split(
      ' ',
    ),
    ...'C# .pdf + c++ == ?c=AT&T ?u=/a?b %3Fid%3D5 %26 %C3%83%C2%A9 Ã© %E2%80%8B %E6%9C %ED%A0%BD%ED%B8%80 {{id}} " )'.split(
      ' ',
    ),
    ...'?b=2 #/ #a= :id http://a.b/ :99999'.split(' '),
    ' ',
    ' ',
  )
  const start = fc.constantFrom(
    '',
    '/',
    '/app/',
    '?q=',
    'GET /',
    'example.com/',
    'https://example.com/',
    '%2F',
    'http://a.b',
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
      for (const url of new Set([mended, ...mistakes.map(({ fixed }) => fixed)].filter(Boolean))) {
        offers++
        const again = explain(url, c, { charset: label })
        expect([again.wouldBe, again.mistakes], url).toEqual(['allow', []])
        expect(url).toMatch(/^(?:\/|https?:\/\/)[!-~]*$/)
      }
    }),
    { seed: 15, numRuns: 3000 },
  )
  expect(offers).toBeGreaterThan(600)
})

test('a mend gives the app the text that was meant', () => {
  const word = fc.constantFrom(...'tea café Привет 日本 😀 it’s C# c++ AT&T 70% & + #12'.split(' '))
  const spoilers = [
    (text) => text,
    (text) => encodeURIComponent(encodeURIComponent(text)),
    (text) => encodeURIComponent(Buffer.from(text).toString('latin1')),
    (text) => encodeURIComponent(`${text}\u200b`),
  ]
  fc.assert(
    fc.property(
      fc.array(word, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...spoilers),
      (words, spoil) => {
        const text = `año ${words.join(' ')} 1`
        const { mended } = about(`https://example.com/f/${spoil(text)}.pdf?q=${spoil(text)}&page=2`)
        const { pathname, searchParams, hash } = new URL(mended)
        expect([decodeURIComponent(pathname), Object.fromEntries(searchParams), hash]).toEqual([
          `/f/${text}.pdf`,
          { q: text, page: '2' },
          '',
        ])
      },
    ),
    { seed: 15, numRuns: 1000 },
  )
})

test.each([
  ['/a/%E2%80%8B/b', '/a/b'],
  ['PUT /a/%E2%80%8B/b', undefined],
  ['/packages/@acme%252Fwidgets', undefined],
  ['/f/a%2Fb.txt?q=a b', undefined],
])('the mend of %s is no path that the guard refuses, and no other resource', (url, mended) => {
  expect(about(url).mistakes).toHaveLength(1)
  expect(about(url).mended).toBe(mended)
})

test('a mend may have an encoded slash that the options take', () => {
  const settings = new Settings({ allowEncodedSlashes: ['/packages/:name'] })
  expect(explain('/packages/@acme%252Fwidgets', settings).mended).toBe('/packages/@acme%2Fwidgets')
})

test.each([
  ['/%3C%=%20BASE_URL%20%%3Efavicon.ico', '<%= BASE_URL %>'],
  ['/<%= BASE_URL %>favicon.ico', '<%= BASE_URL %>'],
  ['/%3C%25%3D%20id%20%25%3E', '<%= id %>'],
  ['/a?id=<%-user.id%>', '<%-user.id%>'],
  ["/%7B%%20url%20'home'%20%%7D", "{% url 'home' %}"],
  ["/{{ url_for('home') }}", "{{ url_for('home') }}"],
  ['/api/users/:id', ':id'],
  ['/api/users/%3AuserId/posts', ':userId'],
  ['/api/users/:id.json', ':id'],
  ['/api/posts/%7Bid%7D', '{id}'],
  ['/api/v{version}/posts', '{version}'],
  ['/api/posts/%3Cint:id%3E', '<int:id>'],
  ['/blog/%5B...slug%5D', '[...slug]'],
  ['/posts?id=:id', ':id'],
  ['/posts?user={userId}', '{userId}'],
  ['/#/users/:id', ':id'],
  ['https://{{host}}/a', '{{host}}'],
  [`http://localhost:\${PORT}/a`, `\${PORT}`],
  [`postgres://db/\${NAME}`, `\${NAME}`],
])('says that a placeholder in %s was never filled in', (url, placeholder) => {
  const { mistakes, mended, overrides, findings } = about(url)
  const message = expect.stringContaining(`${placeholder} is probably a placeholder`)
  expect(mistakes).toEqual([{ kind: 'placeholder', message }])
  expect([mended, overrides]).toEqual([undefined, []])
  expect(JSON.stringify(findings)).not.toContain('as %25')
})

// biome-ignore format: one row for each case
test.each([
  ['/page?a=1?b=2', 'second-question-mark', '/page?a=1&b=2'],
  ['/page?a=?b=2?c[]=3&d=4', 'second-question-mark', '/page?a=&b=2&c[]=3&d=4'],
  ['/page?debug?b=/x', 'second-question-mark', '/page?debug&b=/x'],
  ['/page??a=1&?b=2', 'second-question-mark', '/page?a=1&b=2'],
  ['/#/page?a=1?b=2', 'second-question-mark', '/#/page?a=1&b=2'],
  ['http://localhost:3000/http://localhost:5000/api/login', 'joined-to-base', 'http://localhost:5000/api/login'],
  ['http://localhost:3000http://localhost:5000/a?b=1', 'joined-to-base', 'http://localhost:5000/a?b=1'],
  ['https://a.examplehttps://b.example/a', 'joined-to-base', 'https://b.example/a'],
  ['https://https://b.example/a', 'joined-to-base', 'https://b.example/a'],
  ['/api/v1/https://b.example/a', 'joined-to-base', 'https://b.example/a'],
  ['/apihttps://b.example/a', 'joined-to-base', 'https://b.example/a'],
  ['GET /https:/b.example/a HTTP/1.1', 'joined-to-base', 'https://b.example/a'],
  ['/#/login?returnUrl=%252Fdashboard', 'encoded-twice', '/#/login?returnUrl=%2Fdashboard'],
  ['https://a.example/#!/f/a%2520b', 'encoded-twice', 'https://a.example/#!/f/a%20b'],
  ['https://a.example/#login?to=%252Fa', 'encoded-twice', 'https://a.example/#login?to=%2Fa'],
  ['/cb#state=a%2520b&n=1', 'encoded-twice', '/cb#state=a%20b&n=1'],
])('mends %s, and offers no option for it', (url, kind, mended) => {
  expect(about(url)).toMatchObject({ mistakes: [{ kind, fixed: mended }], mended, overrides: [], allowEncodedSlashes: [] })
})

test("judges a path without an app's fragment, unless it was sent with it", () => {
  expect(about('/#/login?to=%252Fa')).toMatchObject({
    action: 'allow',
    received: '/',
    parts: { fragment: '/login?to=%252Fa' },
    mistakes: [{ message: expect.stringContaining('In the fragment') }],
    assumptions: [expect.stringContaining('begin with "GET "')],
  })
  expect(about('GET /#/login').code).toBe('illegal-character')
})

test.each([
  ['/my+file+%281%29.pdf', 'my+file+(1).pdf'],
  ['https://example.com/place/New+York/map', 'New+York'],
  ['/c%2B%2B+notes.txt', 'c+++notes.txt'],
])('notes that the + in %s is no space', (url, name) => {
  expect(about(url)).toMatchObject({
    action: 'allow',
    mistakes: [],
    assumptions: [expect.stringContaining(`no space: the app gets "${name}"`)],
  })
})

test.each([
  '/wiki/Help:Contents',
  '/v1/jobs:run',
  '/emoji/:smile:',
  '/:w:/r/report',
  '/at/10:30/:80',
  '/items/%7B3F2504E0-4F89-11D3-9A0C-0305E82C3301%7D',
  '/items/%7Bdeadbeef-4F89-11D3-9A0C-0305E82C3301%7D',
  '/files/[draft].pdf',
  '/_next/static/chunks/app/%5Bid%5D/page.js',
  '/s?q=:hover&query={me}&fields=posts{id}&f={}',
  '/s?f=%7B%22a%22%3A%22100%25%22%7D&q=%3C%2050%25%3E',
  '/map?tiles=https%3A%2F%2Fa.example%2F%7Bz%7D%2F%7Bx%7D.png',
  '/via/https://example.com/',
  'https://example.com/web/2020/https://example.com/',
  'https://example.com?next=https://a.example/',
  '/http/status/https:',
  '?q=why?',
  '/s?q=why?&page=2',
  '/s?q=a?b&r=who?+x=1',
  '/s?q=a%3Fb%3D1',
  '/s?to=page.php?id=1&u=a.example/b?c=1',
  'https://example.com/a?b=1#/c?d=2',
  'https://example.com/#/login?next=%2Fa%3Fq%3Dx%2520y',
  'https://example.com/#/sale/100%25',
  'https://example.com/types#undefined',
  '/c++',
  '/c++/g++-12.tar.gz',
  '/tel/+15550100/18+',
  '/pool/zlib_1.2.13+dfsg.tar.gz',
  '/users/pat+news@example.com',
  '/types/image/svg+xml',
  '/at/10:00+02:00/1+1',
  '/salt%20a+b.pdf',
])('reports nothing in %s, which only looks like a mistake', (url) => {
  expect(about(url)).toMatchObject({ mistakes: [], assumptions: [] })
})

test('takes no port for the start of a password', () => {
  expect(about('localhost:3000/@ann?to=a@b.c').received).toBe('/@ann?to=a@b.c')
})

const WITHOUT_VERDICT = { action: null, wouldBe: null, findings: [], overrides: [] }

test.each([
  'postgres://user:Xq%40Zk@localhost:5432/db',
  'export DATABASE_URL="postgres://user:Xq%40Zk@localhost:5432/db"',
  'postgres://user:Xq@/db?host=/var/run',
  'postgres://db/app?user=ann&password=Xq%40Zk&ssl=1',
  'mongodb://ann:Xq@a.example:27017,b.example:27017/db',
  'redis://:Xq@[::1]:6379',
  'jdbc:sqlserver://db:1433;user=ann;password={Xq;Zk}',
  'jdbc:oracle:thin:ann/Xq@db:1521:app',
  'ftp://example.com/año',
  'file:///tmp/a%20b',
  'mailto:pat+news@example.com?subject=a%20b',
])('finds %s right, gives no verdict, and shows no password', (url) => {
  const result = about(url)
  expect(result).toMatchObject({ ...WITHOUT_VERDICT, noVerdict: 'other-scheme', mistakes: [] })
  expect(JSON.stringify(result)).not.toMatch(/Xq|Zk/)
})

test.each([
  'https://exa mple.com/a',
  'https://example.com:99999/a',
  'https://example.com:99999/a b',
  'https://ann:Xq@example.com:8o/a',
  'http://999.1.1.1/a',
  'http:/example.com/a',
  'https://',
  'localhost:99999/a',
  'example.com:8o/a',
  'ann:Xq:Zk@db/app',
  'C:\\docs\\a.txt',
  'postgres://db:99999/app',
  'postgres://ann:Xq#Zk@db/app',
  's3://bucket/70%',
])('says that %s is no URL, in report mode too', (url) => {
  const result = explain(url, new Settings({ mode: 'report' }))
  expect(result).toMatchObject({ ...WITHOUT_VERDICT, noVerdict: 'no-url' })
  expect(result.mended).toBeUndefined()
  expect(JSON.stringify(result)).not.toMatch(/Xq|Zk|\bpass(?:es)?\b|goes on/)
})

test.each([
  ['/search?q=cocoa+70%', {}],
  ['/search?q=cocoa+70%', { mode: 'report' }],
  ['/shop/a//b', { rules: { path: { 'empty-segment': 'rewrite' } } }],
])('offers nothing for %s under %j, which is repaired and served', (url, options) => {
  const result = explain(url, new Settings(options))
  expect(result).toMatchObject({ wouldBe: 'rewrite', overrides: [], allowEncodedSlashes: [] })
  expect(result.wording.noOverride).toBeUndefined()
})

test('offers the repair where a stray % is refused', () => {
  expect(explain('/search?q=70%', new Settings({ preset: 'strict' })).overrides).toMatchObject([
    { rules: { query: { 'malformed-escape': 'rewrite' } } },
  ])
})
