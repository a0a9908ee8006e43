import {
  canonicalize,
  checkRedirect,
  createPolicy,
  encodeUrl,
  PercentGuardError,
} from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as any from '../support/arbitraries.js'
import {
  ACTIONS,
  controls,
  decode,
  decodeField,
  decodeTimes,
  holdsDots,
} from '../support/reference.js'

/** Runs a check on every repair of a random target under random options, and insists on many. */
function forRepairs(check) {
  let repairs = 0
  fc.assert(
    fc.property(
      fc.array(any.target, { minLength: 8, maxLength: 8 }),
      any.options,
      (targets, options) => {
        const policy = createPolicy(options)
        for (const target of targets) {
          const verdict = policy.inspect(target)
          if (verdict.action !== 'rewrite' && verdict.action !== 'redirect') continue
          repairs++
          check(verdict, target, policy)
        }
      },
    ),
  )
  expect(repairs).toBeGreaterThan(200)
}

test('1: inspect never throws', () => {
  const target = fc.oneof(
    any.anyText,
    any.anyText.map((text) => `/${text}?${text}`),
    fc.anything(),
  )
  fc.assert(
    fc.property(target, any.options, (target, options) => {
      expect(ACTIONS).toContain(createPolicy(options).inspect(target).action)
    }),
  )
})

// The benchmark shows that the time is linear. Quadratic work on these would never finish.
test('1: inspect gets through a megabyte of any repeated piece', () => {
  const options = { guardedPaths: ['/t/:x/billing'], limits: { targetLength: 4e6 } }
  const policy = createPolicy(options)
  fc.assert(
    fc.property(
      any.rawValue,
      fc.constantFrom('', '/', '&'),
      fc.constantFrom('/t/', '/?'),
      (piece, glue, head) => {
        const unit = piece + glue || 'a'
        expect(
          policy.inspect(head + unit.repeat(1e6 / unit.length)).findings.length,
        ).toBeLessThanOrEqual(32)
      },
    ),
    { numRuns: 15 },
  )
})

test('a path with too many long readings counts as under every prefix, and gets no exception', () => {
  const path = { 'hidden-traversal': 'allow' }
  const guarded = createPolicy({ guardedPaths: ['/admin'], rules: { path } })
  const excepted = createPolicy({ overrides: [{ prefix: '/admin', rules: { path } }] })
  const tangle = (times) => `/admin/${'a;b/c%2F..%5C%25252F'.repeat(times)}`
  expect([guarded, excepted].map(({ inspect }) => inspect(tangle(10)).action)).toEqual([
    'allow',
    'allow',
  ])
  expect([guarded, excepted].map(({ inspect }) => inspect(tangle(1000)).code)).toEqual([
    'disguised-path',
    'hidden-traversal',
  ])
  expect(guarded.inspect(`/admin/x/${encodeURIComponent('é\\;%20/'.repeat(2500))}`).action).toBe(
    'allow',
  )
})

test('a long encoded text is not too much to read', () => {
  const { inspect } = createPolicy({ guardedPaths: ['/admin', '/t/:t/billing'] })
  expect(inspect(`/files/${encodeURIComponent(`é;\\%2520${'a'.repeat(60_000)}`)}`).action).toBe(
    'allow',
  )
})

test('a host too long to parse quickly is refused unparsed', () => {
  const host = `${'bücher.'.repeat(200)}example.com`
  expect(checkRedirect(`https://${host}`, { allow: ['https://*.example.com'] }).reason).toBe(
    'invalid',
  )
  expect(encodeUrl(`https://${host}`)).toContain('b%C3%BCcher')
  expect(createPolicy().inspect(`http://${'xn--bcher-kva.'.repeat(99)}com/`).code).toBe(
    'invalid-target',
  )
})

test('2: recommended passes whatever a standard encoder writes', () => {
  const policy = createPolicy()
  fc.assert(
    fc.property(any.anyText, (raw) => {
      const text = raw.toWellFormed()
      const full = decodeTimes(text, 7)
      fc.pre(!/[\0-\x1f\x7f]/.test(text) && controls(full) === 0)
      fc.pre(!holdsDots(full) && decode(full) === full)
      const encoded = encodeURIComponent(text)
      const target = `/p/${encoded}?${encoded}=${encoded}&${new URLSearchParams([[text, text]])}`
      expect(policy.inspect(target)).toMatchObject({ action: 'allow', target })
    }),
  )
})

test('3: a repaired target passes the same policy unchanged', () => {
  forRepairs(({ target }, _, policy) => {
    expect(policy.inspect(target)).toMatchObject({ action: 'allow', wouldBe: 'allow', target })
  })
})

test('3: no preset redirects a path that a proxy has decoded and barely encoded again', () => {
  // All that nginx encodes before 1.21.1. test/e2e/nginx.test.ts runs a later one.
  const forward = (path) => decode(path).replace(/[^!-~]|[#%?]/gu, encodeURIComponent)
  let redirects = 0
  fc.assert(
    fc.property(fc.string(), any.preset, (name, preset) => {
      const { inspect } = createPolicy({ preset })
      const { action, target } = inspect(forward(`/a/./${encodeURIComponent(name)}`))
      if (action !== 'redirect') return
      redirects++
      expect(inspect(forward(target)).action).toBe('allow')
    }),
  )
  expect(redirects).toBeGreaterThan(200)
})

test('4: a repair keeps what each value decodes to, and the order of the query', () => {
  const read = (target) => {
    const [, path, query = ''] = /^(?:https?:\/\/[^/?]*)?([^?]*)(?:\?(.*))?$/s.exec(target)
    const pairs = query.split('&').map((pair) => pair.split('=').map(decodeField))
    return { segments: (path || '/').split('/').slice(1).map(decode), pairs }
  }
  forRepairs(({ target }, received) => {
    const [before, after] = [read(received), read(target)]
    expect(after.pairs).toEqual(before.pairs)
    const structural = before.segments.some((segment) => /^(\.\.?$|;|$)/.test(segment))
    if (structural) expect([...before.segments, '']).toEqual(expect.arrayContaining(after.segments))
    else expect(after.segments).toEqual(before.segments)
  })
})

test('5: a redirect stays on the site', () => {
  forRepairs(({ action, target }) => {
    if (action !== 'redirect') return
    expect(target).toMatch(/^[!-~]+$/)
    expect(new URL(target, 'https://app.example.com/a/b').origin).toBe('https://app.example.com')
  })
})

test('report mode gives the findings of enforce mode, and changes nothing', () => {
  fc.assert(
    fc.property(any.target, any.preset, (target, preset) => {
      const enforced = createPolicy({ preset }).inspect(target)
      expect(createPolicy({ preset, mode: 'report' }).inspect(target)).toEqual({
        ...enforced,
        action: 'allow',
        target,
      })
    }),
  )
})

test('canonicalize refuses with a code, or gives a target that it and the spelling rules accept', () => {
  const spelling = {
    'noncanonical-escape': 'report',
    'unencoded-character': 'report',
    'encoded-alphanumeric': 'report',
  }
  const policy = createPolicy({ rules: { path: spelling, query: spelling } })
  const codes = (target) => policy.inspect(target).findings.map(({ code }) => code)
  const refusals = ['malformed-escape', 'invalid-utf8', 'invalid-target']
  fc.assert(
    fc.property(any.target, (target) => {
      if (codes(target).some((code) => refusals.includes(code))) {
        expect(() => canonicalize(target)).toThrow(PercentGuardError)
        return
      }
      const canonical = canonicalize(target)
      expect(canonicalize(canonical)).toBe(canonical)
      const unwanted = [...Object.keys(spelling), 'illegal-character', 'dot-segment']
      expect(codes(canonical).filter((code) => unwanted.includes(code))).toEqual([])
    }),
  )
})
