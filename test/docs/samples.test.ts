import { execFileSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { run } from '../support/cli.js'
import { samplesOf, scoped } from '../support/samples.js'

const PAGES = [
  'README.md',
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
  const server = app.server ? (await app.listen({ port: 0, host: '127.0.0.1' }), app.server) : app.listen(0, '127.0.0.1')
  if (!server.listening) await new Promise((resolve) => server.once('listening', resolve))
  for (const target of ${JSON.stringify(targets)}) {
    const { status, headers } = await fetch('http://127.0.0.1:' + server.address().port + target, { redirect: 'manual' })
    console.log(status, headers.get('location') ?? headers.get('content-disposition') ?? '-')
  }
  process.exit()`

// The recipes are run by the end-to-end tests.
const whole = PAGES.filter((page) => page !== 'docs/recipes.md').flatMap((page) =>
  samplesOf(page)
    .filter((code) => code.startsWith('import '))
    .map((code, at) => ({ page, at, code })),
)

test.each(whole)('$page, sample $at', ({ code }) => {
  if (!code.includes('const app')) expect(runSample(code)).toBe('')
  else
    expect(runSample(code + asking(['/admin%2Fsecret.txt', '/%zz']))).toBe(
      `${code.includes('/admin') ? 400 : 404} -\n400 -\n`,
    )
})

test("the README's routes", () => {
  const [first, ...others] = samplesOf('README.md')
  const routes = others.filter((code) => !code.startsWith('import ')).join('\n')
  expect(runSample(first + routes + asking(['/login/done?next=//example.org', '/report']))).toMatch(
    /^302 \/\n200 attachment; .*%E6%9C%88/,
  )
})

test("the README's commands and its table of requests", () => {
  const readme = readFileSync('README.md', 'utf8')
  const commands = [...readme.matchAll(/^npx percentguard (\w+) '?([^'\n]+)/gm)]
  expect(
    commands.map(
      ([, name, argument]) =>
        run([name, argument.replace('access.log', 'test/cli/files/access.log')]).status,
    ),
  ).toEqual([1, 0])

  const [first] = samplesOf('README.md')
  const app = `${first}
    app.use('/admin', (req, res) => res.sendStatus(401))
    app.use((req, res) => res.end())
    app.use((error, req, res, next) => res.sendStatus(error.status))`
  const rows = [...readme.matchAll(/^\| `(\/.*?)` \| (\w+) \|/gm)]
  expect(rows.length).toBeGreaterThan(5)
  expect(runSample(app + asking(rows.map(([, target]) => target))).match(/^\d+/gm)).toEqual(
    rows.map(([, , outcome]) => (outcome === 'passes' ? '200' : outcome)),
  )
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
