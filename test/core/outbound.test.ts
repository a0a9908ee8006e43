import {
  buildQuery,
  checkRedirect,
  contentDisposition,
  decodeBytes,
  decodeComponent,
  decodeFormValue,
  displayUrl,
  encodeComponent,
  encodeFormValue,
  encodeUrl,
  parseQuery,
  safeFilename,
  safeRedirectTarget,
} from '@percentguard/core'
import { parse } from 'content-disposition'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import filenames from '../cases/filenames.json'
import redirects from '../cases/redirects.json'
import * as any from '../support/arbitraries.js'
import { decode } from '../support/reference.js'

const origin = 'https://app.example.com'
const pieces = (list, maxLength) =>
  fc.array(fc.constantFrom(...list), { maxLength, size: 'max' }).map((chosen) => chosen.join(''))

const urlLike = fc.oneof(
  any.anyText,
  fc
    .tuple(
      fc.constantFrom(
        '',
        '',
        '/',
        '/',
        'https://',
        'https://',
        origin,
        'https:',
        'HTTPS://',
        'http://',
        'exampleapp:',
      ),
      pieces(
        [
          ...'//\\.:@?#% \t;é。／a',
          '%2F',
          '%5C',
          '%09',
          '%252F',
          '%3A',
          '%2e',
          'example.org',
          'app.example.com',
          '.cdn.example.com',
          'javascript:',
          ':443',
        ],
        5,
      ),
    )
    .map((both) => both.join('')),
)

describe('redirects', () => {
  test.each(redirects)('$why', ({ target, allow, location }) => {
    expect(checkRedirect(target, { origin, allow }).location ?? null).toBe(location)
    expect(safeRedirectTarget(target, { origin, allow })).toBe(location ?? '/')
  })

  test.each([
    ['invalid', [undefined, 1, {}, '', 'https://a b/', 'exampleapp://[']],
    [
      'off-site',
      [
        'https://example.com',
        'https://app.example.com:8443',
        'https://cdn.example.com',
        'https://.cdn.example.com',
        'https://a;.cdn.example.com',
      ],
    ],
    ['scheme', ['JavaScript:1', 'ftp://app.example.com']],
    ['credentials', ['https://pat@app.example.com', 'https://@app.example.com']],
    ['control-character', ['/a\r\nb', '/\x7f']],
    [
      'ambiguous',
      [
        ' /a',
        '//app.example.com',
        '/a\\b',
        'https:/a',
        'https:///a',
        '/%2Fa',
        '/%255Ca',
        '/%09/a',
        '%20//a',
        `/%${'25'.repeat(20)}2Fa`,
        '..//a',
        './/a',
        '/a/%2E%2e//b',
        '/a%2Fb/..//c',
        '/a%2Fb/../%2Fc',
        '/.%09.//a',
        '/./%5Ca',
        '%252Forders',
        '%5Corders',
        'https://app.example.com//example.org',
        'https://app.example.com/a/%2e%2e//example.org',
      ],
    ],
  ])('refuses as %s', (reason, targets) => {
    const options = { origin, allow: ['https://*.cdn.example.com', 'exampleapp:'] }
    for (const target of targets)
      expect(checkRedirect(target, options), String(target)).toEqual({ ok: false, reason })
  })

  test.each([
    '/a|b[c]?d={e}^|`\\&f=%E9#g{^#}',
    '/web/https://example.org/../a',
    '/v1../a//b',
    '/a/../b?next=//c#//d',
    '@acme%2Fwidgets',
    'https://a.cdn.example.com/%2Fkey',
    'HTTPS://App.Example.com:443',
    'https://a.b.cdn.example.com/../x',
    'back',
    '#top',
  ])('leaves %s as it is', (target) => {
    expect(
      checkRedirect(target, { origin: [origin], allow: ['https://*.cdn.example.com'] }),
    ).toEqual({ ok: true, location: target })
  })

  test.each([
    'javascript:',
    'DATA:',
    'blob:',
    'file:',
    'https:',
    'http://',
    'example.com',
    '*',
    'https://*',
    'https://example.com/path',
    'https://a.*.example.com',
  ])('refuses to allow %s', (entry) => {
    expect(() => checkRedirect('/a', { allow: [entry] })).toThrow('allow[0] cannot be')
  })

  test('refuses other wrong options, and a fallback that leaves the site', () => {
    expect(() => checkRedirect('/a', { origin: 'https://*.example.com' })).toThrow(
      'Put it in "allow"',
    )
    expect(() => checkRedirect('/a', { allowed: [] })).toThrow('Did you mean "allow"?')
    expect(safeRedirectTarget(undefined, { fallback: '/año' })).toBe('/a%C3%B1o')
    expect(safeRedirectTarget(undefined, { fallback: '//example.org' })).toBe('/')
  })

  test('5: what is approved resolves to this site or an allowed one', () => {
    const options = { origin, allow: ['https://*.cdn.example.com', 'exampleapp:'] }
    const allowed = /^(https:\/\/(app|([\w-]+\.)+cdn)\.example\.com\/|exampleapp:)/
    let approved = 0
    fc.assert(
      fc.property(urlLike, (target) => {
        const { ok, location } = checkRedirect(target, options)
        if (!ok) return
        approved++
        expect(location).toMatch(/^[!-~]+$/)
        expect(new URL(location, `${origin}/a/b`).href).toMatch(allowed)
        expect(checkRedirect(location, options)).toEqual({ ok, location })
        if (!URL.canParse(location)) expect(new URL(decode(location), origin).origin).toBe(origin)
      }),
      { numRuns: 10_000 },
    )
    expect(approved).toBeGreaterThan(2000)
  })

  test('5: what is approved stays on the site when it is resolved and its path is sent again', () => {
    const steps = '/ / / / . .. /. /.. /%2e /.%2E /a a %2F %252F %5C %09 %3F %23 ? # ;'.split(' ')
    const target = fc
      .tuple(fc.constantFrom('', '/', `${origin}/`), pieces(steps, 6))
      .map((both) => `${both.join('')}example.org`)
    const page = fc.constantFrom('/', '/login', '/a/b/', '/a//b/c')
    const leaves = (sent, base) => URL.parse(sent, base)?.origin !== origin
    const seen = { approved: 0, wouldLeave: 0 }
    fc.assert(
      fc.property(target, page, (target, page) => {
        const base = origin + page
        const pathOf = (sent) => new URL(sent, base).pathname
        const { ok, location } = checkRedirect(target, { origin })
        if (!leaves(target, base) && leaves(pathOf(target), base)) seen.wouldLeave++
        if (!ok) return
        seen.approved++
        const sentAgain = [pathOf(location)]
        if (!URL.canParse(location))
          sentAgain.push(decode(pathOf(location)), pathOf(decode(location)))
        expect([location, ...sentAgain].filter((sent) => leaves(sent, base))).toEqual([])
      }),
      { numRuns: 10_000 },
    )
    expect(seen.approved).toBeGreaterThan(2000)
    expect(seen.wouldLeave).toBeGreaterThan(200)
  })

  // The path, special-query and fragment percent-encode sets of the URL Standard, less delimiters.
  test.each([
    ['/a', ' "<>^`{}'],
    ['/?a', ' "\'<>'],
    ['/#a', ' "<>`'],
  ])('after %s, it encodes %s, and so all that this runtime does', (start, set) => {
    const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(0x20 + at))
    const changedBy = (write) =>
      ascii.filter(
        (character) =>
          !'%\\'.includes(character) && write(`${start + character}b`) !== `${start + character}b`,
      )
    const encoded = changedBy((target) => checkRedirect(target).location)
    expect(encoded.join('')).toBe(set)
    const byRuntime = changedBy((target) => new URL(target, origin).href.slice(origin.length))
    expect(encoded).toEqual(expect.arrayContaining(byRuntime))
  })
})

describe('file names', () => {
  const name = fc.oneof(
    any.anyText,
    pieces(
      [
        ...'. /\\%"éÃ±\x83\xa0\u0303A月a\u0301\u0338<\u202e\0／．\u3000',
        'CON',
        'cón',
        'lpt¹',
        '.pdf',
        '.tar.gz',
        '👨‍👩‍👧',
        'n'.repeat(97),
        ' '.repeat(99),
        '\u0301'.repeat(150),
        '\ud800',
      ],
      8,
    ),
  )

  test.each([
    ...filenames,
    {
      why: 'a double extension',
      name: `${'n'.repeat(300)}.tar.gz`,
      saved: `${'n'.repeat(193)}.tar.gz`,
    },
    {
      why: 'whole graphemes',
      name: `${'👨‍👩‍👧'.repeat(20)}.png`,
      saved: `${'👨‍👩‍👧'.repeat(10)}.png`,
    },
    {
      why: 'a letter whose accent does not fit',
      name: `${'q'.repeat(196)}\u0301.txt`,
      saved: `${'q'.repeat(195)}.txt`,
    },
    {
      why: 'one huge grapheme',
      name: `a${'\u0301\u0316'.repeat(500_000)}.txt`,
      saved: 'download.txt',
    },
    { why: 'trailing dots and spaces', name: 'a.txt. . ', saved: 'a.txt' },
    { why: 'a hidden file', name: '.env', saved: '.env' },
    { why: 'no name', name: undefined, saved: 'download' },
  ])('$why', ({ name, saved }) => {
    expect(parse(contentDisposition(name)).parameters.filename).toBe(saved)
  })

  test.each([
    ['a.pdf', { inline: true }, 'inline; filename="a.pdf"'],
    [
      'mi archivo ñ.pdf',
      {},
      `attachment; filename="mi archivo n.pdf"; filename*=UTF-8''mi%20archivo%20%C3%B1.pdf`,
    ],
    ['CÓN', {}, `attachment; filename="_CON"; filename*=UTF-8''C%C3%93N`],
    ['a／5%', {}, `attachment; filename="a_5_"; filename*=UTF-8''a%EF%BC%8F5%25`],
  ])('the header for %s', (name, options, header) => {
    expect(contentDisposition(name, options)).toBe(header)
  })

  test('safeFilename is safe and idempotent, and a parser reads it back from an ASCII header', () => {
    fc.assert(
      fc.property(name, (name) => {
        const safe = safeFilename(name)
        expect(safe).not.toMatch(/^$|[\0-\x1f/\\:*?"<>|\u202e]|[. ]$|^con *(\.|$)/i)
        expect(Buffer.byteLength(safe)).toBeLessThanOrEqual(200)
        expect([safeFilename(safe), safe.normalize()]).toEqual([safe, safe])
        const header = contentDisposition(name)
        expect(header).toMatch(/^attachment; filename="[ !#$&-~]+"(; filename\*=[!-~]+)?$/)
        expect(parse(header).parameters.filename).toBe(safe)
      }),
      { numRuns: 3000 },
    )
  })
})

test('decoding undoes encoding', () => {
  fc.assert(
    fc.property(any.anyText, (raw) => {
      const text = raw.toWellFormed()
      expect(encodeComponent(raw)).toMatch(/^([\w.~-]|%[\dA-F]{2})*$/)
      expect(decodeComponent(encodeComponent(raw))).toBe(text)
      expect(decodeFormValue(encodeFormValue(raw))).toBe(text)
      expect([...parseQuery(buildQuery([[raw, raw]]))]).toEqual([[text, text]])
    }),
  )
})

test('encodeUrl is idempotent and ASCII, and keeps what a path decodes to', () => {
  fc.assert(
    fc.property(urlLike, (url) => {
      const encoded = encodeUrl(url)
      expect(encoded).toMatch(/^[!-~]*$/)
      expect(encodeUrl(encoded)).toBe(encoded)
      expect(decodeBytes(encodeUrl(`/a${url}`))).toEqual(
        decodeBytes(`/a${url}`.replace(/%(?![\da-f]{2})/gi, '%25')),
      )
    }),
  )
})

test('displayUrl adds no structure, and shows no control or bidi mark', () => {
  const structure = (text) => text.replace(/[^/?#&=+\\.]/g, '')
  fc.assert(
    fc.property(any.anyText, (text) => {
      for (const url of [text, encodeComponent(text)]) {
        expect(structure(displayUrl(url))).toBe(structure(url))
        expect(displayUrl(url)).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u)
      }
    }),
  )
})
