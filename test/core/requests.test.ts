import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'
import cases from '../cases/requests.json'

test.each(cases)('$why', ({ target, options, action, to, codes }) => {
  const verdict = createPolicy(options).inspect(target, { method: 'GET' })
  const found = [...new Set(verdict.findings.map(({ code }) => code))]
  expect([verdict.action, verdict.target]).toEqual([action, to ?? target])
  expect(found).toEqual(action === 'allow' ? codes : expect.arrayContaining(codes))
})
