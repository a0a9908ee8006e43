import { createPolicy } from '@percentguard/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as any from '../support/arbitraries.js'
import * as reference from '../support/reference.js'

const keys = (findings) =>
  new Set(findings.map(({ code, part, name }) => `${code} ${part} ${name}`))

function expectSame(actual, expected, text) {
  expect([actual.action, actual.wouldBe, actual.target]).toEqual([
    expected.action,
    expected.wouldBe,
    expected.target,
  ])
  const found = keys(actual.findings)
  expect(found.size).toBe(actual.findings.length)
  if (expected.escalated)
    expect([...found]).toEqual(expect.arrayContaining([...keys(expected.findings)]))
  else if (found.size < 32) expect(found).toEqual(keys(expected.findings))

  const ranks = actual.findings.map(({ action }) => reference.ACTIONS.indexOf(action))
  expect(actual.code).toBe(actual.findings[ranks.indexOf(Math.max(...ranks))]?.code)
  for (const { index, excerpt, name = '' } of actual.findings) {
    expect(excerpt + name).toMatch(/^[ -~]*$/)
    const stands = text
      .slice(index)
      .toWellFormed()
      .replace(/[^ -~]/gu, encodeURIComponent)
    if (!expected.escalated) expect(stands.slice(0, excerpt.length)).toBe(excerpt)
  }
}

test.each([
  [
    'a preset',
    fc.record({ preset: any.preset, guardedPaths: fc.subarray(['/admin', '/t/:x/billing']) }),
  ],
  ['random rules and overrides', any.options],
])('inspect agrees with the reference under %s', (_, options) => {
  fc.assert(
    fc.property(
      fc.array(any.target, { minLength: 3, maxLength: 3 }),
      options,
      (targets, options) => {
        const policy = createPolicy(options)
        for (const target of targets)
          expectSame(policy.inspect(target), reference.inspect(target, options), target)
      },
    ),
  )
})

test('inspectForm and inspectCookies agree with the reference', () => {
  fc.assert(
    fc.property(
      any.pairs('&'),
      any.pairs('; '),
      any.target,
      any.options,
      (body, header, target, options) => {
        const policy = createPolicy(options)
        expectSame(
          policy.inspectForm(body, { target }),
          reference.inspectForm(body, target, options),
          body,
        )
        expectSame(
          policy.inspectCookies(header, { target }),
          reference.inspectCookies(header, target, options),
          header,
        )
      },
    ),
  )
})

test('every character, raw and escaped once and twice, is judged as the reference judges it', () => {
  const everything = (part) =>
    Object.fromEntries(
      reference.CODES.filter(
        (code) => reference.applies(code, part) && !/^(too-long|invalid-target)/.test(code),
      ).map((code) => [code, 'report']),
    )
  for (const options of [
    {},
    { preset: 'strict' },
    { rules: { path: everything('path'), query: everything('query') } },
  ]) {
    const policy = createPolicy(options)
    for (let byte = 0; byte < 256; byte++) {
      const hex = byte.toString(16).padStart(2, '0')
      const upper = hex.toUpperCase()
      const spellings = [
        String.fromCharCode(byte),
        `%${hex}`,
        `%${upper}`,
        `%25${upper}`,
        `%${upper}%80`,
        `%${upper}%A0%80`,
        `%${upper}%90%80%80`,
      ]
      for (const lead of ['C2', 'E0', 'ED', 'EF']) spellings.push(`%${lead}%${upper}%80`)
      for (const lead of ['F0', 'F4']) spellings.push(`%${lead}%${upper}%80%80`)
      for (const target of spellings.flatMap((text) => [
        `/a${text}b`,
        `/${text}`,
        `/..${text}`,
        `/s?q=a${text}b`,
        `/s?q=..${text}`,
      ])) {
        expectSame(policy.inspect(target), reference.inspect(target, options), target)
      }
    }
  }
})
