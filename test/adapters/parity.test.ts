import { createPolicy } from '@percentguard/core'
import { oddnessOf } from '@percentguard/core/internal'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { FRAMEWORKS, start } from '../support/apps.js'
import * as any from '../support/arbitraries.js'
import { decode, decodeField } from '../support/reference.js'

// Random options include entries of `guardedPaths` that get a warning.
vi.spyOn(process, 'emitWarning').mockImplementation(() => {})

// Node refuses other bytes before any framework runs.
const sendable = (text) => text.replace(/[^!-~]/g, '')

const withoutHost = (target) => target.replace(/^https?:\/\/[^/?]*/, '')

/** Every adapter does what the policy says, so all do the same. */
async function expectParity(apps, options, target, value) {
  const verdict = createPolicy(options).inspect(target)
  // The policy knows no routes. The route of these apps takes every value but one with a needless escape.
  const isUntaken =
    value &&
    verdict.action !== 'reject' &&
    verdict.action !== 'redirect' &&
    oddnessOf([`a${value.param}`])[0] === 'needless-escape'
  const passes = !isUntaken && (verdict.action === 'allow' || verdict.action === 'rewrite')
  // Each framework's parser reads bytes that are not UTF-8 in its own way.
  const keepsOtherBytes = createPolicy(options)
    .inspect(verdict.target)
    .findings.some(({ code }) => code === 'invalid-utf8')
  for (const { status, json, headers } of await Promise.all(apps.map((app) => app.send(target)))) {
    if (isUntaken) expect([status, json.code]).toEqual([400, 'disguised-path'])
    if (verdict.action === 'reject')
      expect([status, json.code]).toEqual([verdict.code === 'too-long' ? 414 : 400, verdict.code])
    if (verdict.action === 'redirect')
      expect([status, headers.location]).toEqual([308, verdict.target])
    if (passes && value) expect([status, json.param]).toEqual([200, decode(`a${value.param}`)])
    if (passes && value && !keepsOtherBytes) expect(json.query.q).toBe(decodeField(value.q))
    if (passes && json?.report) expect(withoutHost(json.url)).toBe(withoutHost(verdict.target))
  }
}

test.each(['recommended', 'strict', 'canonical'])('all adapters agree under %s', async (preset) => {
  const apps = await Promise.all(FRAMEWORKS.map((stack) => start(stack, { preset })))
  // Fastify's own limits: parameters of 100 characters, and `;` in version 4.
  const param = any.rawValue.map((text) => sendable(text).replaceAll(';', '').slice(0, 90))
  const value = fc.record({ param, q: any.rawValue.map(sendable) })
  await fc.assert(
    fc.asyncProperty(value, (value) =>
      expectParity(apps, { preset }, `/p/a${value.param}?q=${value.q}`, value),
    ),
    { numRuns: 150 },
  )
})

test('all adapters agree under random rules and overrides', async () => {
  const target = any.target.map(sendable).filter((text) => /^(\/|https?:)/.test(text))
  await fc.assert(
    fc.asyncProperty(
      any.options,
      fc.array(target, { minLength: 8, maxLength: 8 }),
      async (given, targets) => {
        const apps = await Promise.all(
          FRAMEWORKS.map((stack) => start(stack, { ...given, onVerdict() {} })),
        )
        for (const target of targets) await expectParity(apps, given, target)
      },
    ),
    { numRuns: 25 },
  )
})
