import { posix } from 'node:path'
import { spellingsOf } from '@percentguard/explain'
import { expect, test } from 'vitest'

const ORIGIN = 'http://localhost:3000'
const all = (path) => [...spellingsOf(path, ORIGIN)]
const targets = (path) => all(path).map(({ target }) => target)

test('the likeliest come first, at every boundary', () => {
  expect(targets('/a/b/c').slice(0, 8)).toEqual([
    '/a%2Fb/c',
    '/a/b%2Fc',
    '//a/b/c',
    '/a//b/c',
    '/a/b//c',
    '/%61/b/c',
    '/a/%62/c',
    '/a/b/%63',
  ])
})

test.each([
  ['/my-caf%C3%A9%2F@s', ['separator']],
  ['/my%2Dcaf%C3%A9/@s', ['escaped-character']],
  ['/my-caf%C3%A9/%40s', ['escaped-character']],
  ['/my-caf%C3%A9//@s', ['doubled-slash']],
  ['/x/../my-caf%C3%A9/@s', ['dot-segment']],
  ['/my-caf%c3%a9/@s', ['hex-case']],
  [`${ORIGIN}/my-caf%C3%A9/@s`, ['absolute-form']],
  ['/MY-CAF%C3%A9/@s', ['letter-case']],
  ['/my-caf%C3%A9;x/@s', ['semicolon']],
  ['/my-caf%C3%A9/@s%3F', ['ending']],
  ['/my-caf%C3%A9/@s/', ['final-slash']],
  ['/my-caf%C3%A9/@s.data', ['other-name']],
  [`${ORIGIN}/my-caf%C3%A9%2F@s`, ['separator', 'absolute-form']],
])('%s is of the kinds %j', (target, kinds) => {
  expect(all('/my-caf%C3%A9/@s')).toContainEqual(expect.objectContaining({ target, kinds }))
})

test.each([
  ['/a/b.txt', 0, '/za%2Fb.txt'],
  ['/a/b.txt', 1, '/a%2Fzb.txt'],
  ['/a/b/', 1, '/a%2Fzb/'],
])('a mark in %s goes before name %i', (path, segment, marked) => {
  expect(all(path)[0].withMark('z', segment)).toBe(marked)
})

test('a path is tried without its final slash too, and has the same other names', () => {
  const alone = (path, kind) =>
    all(path).flatMap(({ target, kinds }) => (String(kinds) === kind ? [target] : []))
  expect(alone('/a/b/', 'final-slash')).toEqual(['/a/b'])
  expect(alone('/a/b/', 'other-name')).toEqual(alone('/a/b', 'other-name'))
  expect(alone('/a/b/', 'other-name')).toContain('/a/b/__data.json')
})

test('every single change comes before the first pair', () => {
  const spellings = all('/a/b')
  const pairs = spellings.slice(spellings.findIndex(({ isPair }) => isPair))
  expect(pairs.every(({ isPair }) => isPair)).toBe(true)
  expect(pairs.map(({ target }) => target)).toContain('//a//b')
  expect(pairs.map(({ target }) => target)).not.toContain('//a/b')
})

test.each(['/', '/a', '/admin/', '/a//b', '/~pat/v1.0/caf%C3%A9%20x.txt'])(
  'the spellings of %s differ from it and from each other, and a request line can hold them',
  (path) => {
    const spelled = targets(path)
    expect(spelled.length).toBeGreaterThan(10)
    expect(new Set([path, ...spelled]).size).toBe(spelled.length + 1)
    expect(spelled.filter((one) => !/^(\/|http:\/\/localhost:3000\/)[!-~]*$/.test(one))).toEqual([])
  },
)

test('a very lenient server reads each one as the path, but for the other names', () => {
  const read = (target) => {
    const path = target.replace(ORIGIN, '').replace(/^\/\/x\/(?!\.\.)/, '/')
    const decoded = decodeURIComponent(decodeURIComponent(path)).toLowerCase()
    return posix.normalize(`${decoded.replace(/;x?|\?$/g, '').replaceAll('\\', '/')}/`)
  }
  const spellings = all('/My-caf%C3%A9/@a/s.txt').filter(
    ({ kinds }) => !kinds.includes('other-name'),
  )
  expect(new Set(spellings.map(({ target }) => read(target)))).toEqual(
    new Set(['/my-café/@a/s.txt/']),
  )
})

test('the first of a deep path come without making the millions that follow', () => {
  const [first] = spellingsOf('/a'.repeat(500), ORIGIN)
  expect(first.target).toBe(`/a%2Fa${'/a'.repeat(498)}`)
})

const lookingPublic = (path, prefix) =>
  [...spellingsOf(path, ORIGIN, [prefix])].filter(({ target }) => target.includes(prefix))

test.each([
  ['/admin/s.txt', '/public', '/public/../admin/s.txt'],
  ['/admin/', '/api/auth', '/api/auth/../../admin/'],
  ['/app/admin', '/app/login', '/app/login/../admin'],
  ['/app', '/app/login', '/app/login/../../app'],
])('to reach %s, it climbs out of %s', (path, prefix, first) => {
  const climbs = lookingPublic(path, prefix).filter(({ withoutClimb }) => withoutClimb)
  const read = (target) => posix.normalize(decodeURIComponent(target).replaceAll(';', ''))
  expect(climbs[0].target).toBe(first)
  expect(climbs.map(({ target }) => read(target))).toEqual(Array(4).fill(path))
  for (const { withoutClimb } of climbs)
    expect(read(withoutClimb('z')).startsWith(`${prefix}/z..`)).toBe(true)
})

test('below each mount, it adds only the plain climb', () => {
  const climbs = [...spellingsOf('/a/b/c', ORIGIN, ['/p/q'], ['/a', '/a/b'])]
    .filter(({ withoutClimb }) => withoutClimb)
    .map(({ target }) => target)
  expect(climbs.slice(4)).toEqual(['/a/p/q/../../b/c', '/a/b/p/q/../../c'])
})

test('a query is added only where public prefixes are given', () => {
  expect(lookingPublic('/a', '/login').at(-1).target).toBe('/a?x=/login/login')
  expect(targets('/a').filter((target) => /[?#]/.test(target))).toEqual([])
})
