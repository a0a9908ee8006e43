import fc from 'fast-check'
import { applies, CODES, PARTS, REPAIRABLE } from './reference.js'

const words = (text) => text.split(/\s+/)
const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((list) => list.join(''))

const HARMLESS = words(`a b q x 1 2 5 e f admin ADMIN t acme billing - ~ : @ . a.txt + | [
  %20 %25 %2B %26 %3D %3A %C3%A9 %c3%a9 %E6%9C%88 %F0%9F%8E%89 %7e %2D %61 %6d %32 %35 caf%C3%A9`)
const ODD = words(`% %% %z %2 %u00e9 %E9 %C3 %A9 %C0%AF %ED%A0%80 %F4%90%80%80 %E0%80%80 %00 %0a %09
  %1B %7F .. %2e %2E%2e %2F %2f %5C %3B ; ;x \\ # %23 é 🎉 %2520 %252e %252F %250A %2500 %2525 %2512 %2509
  %25C3%25A9 %25252e %2525252525252525252e %2561 http%3A%2F%2F = %61dmin %3F %253F`)

/** Text for a value, dense in what the rules look for. */
export const rawValue = fc.oneof(joined(HARMLESS, 3), joined([...HARMLESS, ...ODD, ' ', '\0'], 5))

const segment = fc.oneof(
  rawValue,
  fc.constantFrom('admin', 'Admin', 't', 'acme', 'billing', 'p', 'caf%C3%A9', '..', '.', '', ';x'),
)
/** Segments near a prefix, dense in what makes one reading differ from another. */
const nearPrefix = fc
  .tuple(
    fc.constantFrom([], [], ['', 'x'], ['%2Fx'], ['\\x'], ['', 'a%2Fb@x'], ['..'], ['p', '..']),
    fc.constantFrom(
      ['admin'],
      ['p', 'admin'],
      ['p', 'ADMIN'],
      ['t', '', 'billing'],
      ['t', 'a', 'billing'],
    ),
    joined(words('%3F %23 %253F %3B ; ;x # %2F / / /.. /.. /%2e%2e /p /x'), 4),
  )
  .map(([before, prefix, after]) => ([...before, ...prefix].join('/') + after).split('/'))
/** A URL inside a value, with escapes of its own. */
const nestedUrl = fc
  .tuple(
    fc.constantFrom('%2F', '/', 'https%3A%2F%2F', 'http://', 'http%3a%2f', 'a=%2F'),
    joined(
      words(
        'a 2 e . . / %2F %2e %3D %252F %252f %253A %25252F %2525253D %252e %25 %2525 %250A %2541 %32 %C3%A9 +',
      ),
      5,
    ),
  )
  .map((both) => both.join(''))
const pair = fc.oneof(
  nestedUrl.map((url) => `q=${url}`),
  fc
    .tuple(fc.constantFrom('q', 'x', '%71', 'a+b', '[q]', 'q%5B%5D', 'x.y'), rawValue)
    .map((both) => both.join('=')),
  fc.tuple(rawValue, rawValue).map((both) => both.join('=')),
  rawValue,
)
export const pairs = (separator) =>
  fc.array(pair, { maxLength: 4 }).map((list) => list.join(separator))

export const target = fc
  .tuple(
    fc.oneof(
      { weight: 12, arbitrary: fc.constant('') },
      fc.constantFrom('http://h', 'https://[::1]:8', 'x'),
    ),
    fc.oneof({ weight: 3, arbitrary: fc.array(segment, { maxLength: 5 }) }, nearPrefix),
    fc.option(pairs('&'), { freq: 2 }),
  )
  .map(([origin, segments, query]) => {
    const path = segments.map((text) => `/${text}`).join('') || (origin ? '' : '/')
    return origin + path + (query === null ? '' : `?${query}`)
  })

/** A path as a site's links have it, often with an odd segment. */
export const linkPath = fc
  .array(
    fc.constantFrom(
      ...'packages api a 4711 a%2Fb a%2Fb.png a%252Fb %2561 my%2Dshop caf%c3%a9 https: a%20b'.split(
        ' ',
      ),
      '',
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((segments) => `/${segments.join('/')}`)

const rules = (parts) => {
  const cells = parts.flatMap((part) =>
    CODES.filter(
      (code) => applies(code, part) && !['too-long', 'invalid-target'].includes(code),
    ).flatMap((code) => {
      const repairs = REPAIRABLE.includes(code) && ['path', 'query'].includes(part)
      const actions = [
        'allow',
        'allow',
        'report',
        'reject',
        ...(repairs ? words('rewrite rewrite redirect redirect') : []),
      ]
      return actions.map((action) => [part, code, action])
    }),
  )
  return fc.array(fc.constantFrom(...cells), { maxLength: 60, size: 'max' }).map((chosen) => {
    const table = {}
    for (const [part, code, action] of chosen) table[part] = { ...table[part], [code]: action }
    return table
  })
}

const prefix = fc.constantFrom(
  '/admin',
  '/admin/',
  '/t/:tenant/billing',
  '/t/:x',
  '/p',
  '/p/admin',
  '/café',
  '/',
)
const mode = fc.constantFrom('enforce', 'enforce', 'report')
const optional = (model) => fc.record(model, { requiredKeys: [] })

export const preset = fc.constantFrom('recommended', 'strict', 'canonical')

export const options = optional({
  preset,
  mode,
  guardedPaths: fc.array(prefix, { maxLength: 2 }),
  rules: rules(PARTS),
  overrides: fc.array(
    fc.oneof(
      optional({ prefix, mode, rules: rules(PARTS) }),
      optional({ prefix, names: fc.subarray(['q', 'x', 'a b']), rules: rules(PARTS.slice(1)) }),
    ),
    { maxLength: 3 },
  ),
  limits: optional({
    depth: fc.constantFrom(1, 2, 3, 8, 16),
    targetLength: fc.constantFrom(60, 65536),
  }),
})

/** Any text: all of Unicode, lone surrogates, and what looks like escapes and structure. */
export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'binary-ascii' }),
  joined([...HARMLESS, ...ODD, ' ', '/', '?', '&', '\ud800', '\udc00'], 6),
)
