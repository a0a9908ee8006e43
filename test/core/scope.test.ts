import { createPolicy } from '@percentguard/core'
import { expect, test } from 'vitest'

test('a path with too many readings to work out is enforced as if under every prefix', () => {
  const policy = createPolicy({
    mode: 'report',
    overrides: [{ prefix: '/admin', mode: 'enforce' }],
  })
  expect(policy.inspect(`/admin/${'a/../'.repeat(4000)}%2525252541;x%5C%00`).action).toBe('reject')
})
