import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const packages = fileURLToPath(new URL('packages', import.meta.url))

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@percentguard\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@percentguard\/(\w+)\/internal$/, replacement: `${packages}/$1/src/internal.ts` },
    ],
  },
  test: {
    testTimeout: 60_000,
    setupFiles: ['test/support/seed.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'packages',
          include: ['test/packages/*.test.ts'],
          testTimeout: 300_000,
          hookTimeout: 600_000,
        },
      },
      {
        extends: true,
        test: { name: 'e2e', include: ['test/e2e/*.test.ts'], hookTimeout: 60_000 },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/*/*.test.ts'],
          exclude: ['test/{e2e,packages}/**'],
          // By default one core stays free, which on two cores doubles the time.
          maxWorkers: '100%',
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
})
