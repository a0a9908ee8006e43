import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import { expect, test } from 'vitest'
import { run } from '../support/cli.js'
import { runWith, samplesOf, scoped, sectionOf } from '../support/samples.js'
import { deny } from '../support/site.js'

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
  ...readdirSync('packages').map((name) => `packages/${name}/README.md`),
]

/** Runs a sample against the built packages. A line that ends in `// => value` must give that value. */
function runSample(code) {
  const script = scoped(code).replace(/^(.*) \/\/ => (.*)$/gm, ';assert.deepEqual($1, $2)')
  const args = ['--input-type=module', '-e', `import assert from 'node:assert/strict'\n${script}`]
  return execFileSync(process.execPath, args, { cwd: 'test', encoding: 'utf8' })
}

/** Appended to a sample that makes an `app`: prints what it answers. */
const asking = (targets) => `
  const listening = app.server ? (await app.listen({ port: 0, host: '127.0.0.1' }), app.server) : app.listen(0, '127.0.0.1')
  if (!listening.listening) await new Promise((resolve) => listening.once('listening', resolve))
  for (const target of ${JSON.stringify(targets)}) {
    const { status, headers } = await fetch('http://127.0.0.1:' + listening.address().port + target, { redirect: 'manual' })
    console.log(status, headers.get('location') ?? headers.get('content-disposition') ?? '-')
  }
  process.exit()`

// The end-to-end tests run those for NestJS and Hono, and all of docs/full-stack.md.
const whole = PAGES.filter((page) => page !== 'docs/full-stack.md').flatMap((page) =>
  samplesOf(page)
    .filter((code) => code.startsWith('import ') && !/NestFactory|Hono/.test(code))
    .map((code, at) => ({ page, at, code })),
)

test.each(whole)('$page, sample $at', ({ code }) => {
  if (!code.includes('const app')) expect(runSample(code)).toBe('')
  else expect(runSample(code + asking(['/admin%2Fsecret.txt', '/%zz']))).toBe('400 -\n400 -\n')
})

// The pieces of an Express app. The tables' tests send requests to many of them.
const pieces = PAGES.filter((page) => !/eslint/.test(page)).flatMap((page) =>
  samplesOf(page)
    .filter((code) => /^ *(app\.|percentGuard\()/.test(code) && !code.includes('traceDouble'))
    .map((code, at) => ({ page, at, code })),
)

test.each(pieces)('$page, piece $at', async ({ code }) => {
  const given = { app: express(), express, percentGuard, requireLogin: deny }
  await expect(runWith(code, given)).resolves.toEqual({ app: given.app })
})

test('the sample for a single-page app', () => {
  const [code] = sectionOf('docs/frameworks.md', 'Express').samples
  const targets = ['/projects/a%2Fb', '/other/a%2Fb', '/admin/a']
  expect(runSample(code + asking(targets))).toBe('200 -\n400 -\n401 -\n')
})

// Tracing wraps the global decoders, so this runs in a process of its own.
test('the sample for tracing', () => {
  const [decodesTwice] = sectionOf('docs/options.md', 'Tracing').samples
  const start = `import express from 'express'
    import { percentGuard } from 'percentguard/express'
    process.env.NODE_ENV = 'development'
    console.warn = console.log
    const app = express()\n`
  const request = asking(['/search?q=a%20b'])
  expect(runSample(start + decodesTwice + request)).toMatch(/^percentguard: double-decoding at /)
})

test.each([
  ['README.md', "npx percentguard explain '/sale/70%'", 'malformed-escape'],
  ['README.md', 'npx percentguard audit access.log', 'would now be rejected'],
])('%s: %s', (page, command, says) => {
  expect(readFileSync(page, 'utf8')).toContain(command)
  const args = command.replace('access.log', 'test/cli/files/$&').replaceAll("'", '').split(' ')
  expect(run(args.slice(2))).toMatchObject({ status: 1, stdout: expect.stringContaining(says) })
})

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const broken = [...readFileSync(page, 'utf8').matchAll(/\]\(([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, name, anchor]) => {
      const file = name ? path.join(path.dirname(page), name) : page
      if (!existsSync(file) || !anchor) return !existsSync(file)
      const headings = readFileSync(file, 'utf8').match(/(?<=^#+ ).*/gm)
      return !headings.some(
        (heading) =>
          heading
            .toLowerCase()
            .replace(/[^\w -]/g, '')
            .replaceAll(' ', '-') === anchor,
      )
    },
  )
  expect(broken.map(([link]) => link)).toEqual([])
})
