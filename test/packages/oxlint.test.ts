// oxlint runs ESLint plugins with a parser and a scope analysis of its own. It is installed from the
// npm registry into a scratch folder, beside the packed plugin, and gets the manual's configuration.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import plugin from '../../packages/eslint-plugin/src/index.js'
import { exampleOf, page } from '../eslint-plugin/manual.js'

const NAMES = Object.keys(plugin.rules)
const work = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
const npm = (...args) => execFileSync('npm', [...args, '--ignore-scripts'], { encoding: 'utf8' })

beforeAll(() => {
  const tarball = npm('pack', '--silent', '--pack-destination', work).trim().split('\n').at(-1)
  npm('install', '--prefix', work, '--no-audit', 'oxlint@1.97.0', path.join(work, tarball))
})
afterAll(() => rmSync(work, { recursive: true, force: true }))

const CONFIG = JSON.parse(/```json\n(.*?)```/s.exec(page)[1])
const WITH_ALL_RULES = {
  ...CONFIG,
  rules: Object.fromEntries(NAMES.map((name) => [`percentguard/${name}`, 'warn'])),
}

/** The names of the plugin's rules that report each file. */
function lint(config, files) {
  const cwd = mkdtempSync(path.join(work, 'app-'))
  writeFileSync(path.join(cwd, '.oxlintrc.json'), JSON.stringify(config))
  for (const [name, code] of Object.entries(files)) writeFileSync(path.join(cwd, name), code)
  const oxlint = path.join(work, 'node_modules/oxlint/bin/oxlint')
  const { status, stdout, stderr } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd,
    encoding: 'utf8',
  })
  // A rule that throws is an error, and a report is only a warning.
  expect(status, stdout + stderr).toBe(0)
  const reported = Object.fromEntries(Object.keys(files).map((name) => [name, []]))
  for (const { filename, code } of JSON.parse(stdout).diagnostics) {
    const [, rule] = /^percentguard\((.*)\)$/.exec(code) ?? []
    if (rule) reported[filename].push(rule)
  }
  return reported
}

test.each(NAMES)("oxlint tells apart the manual's examples of %s", (name) => {
  const files = { 'bad.js': exampleOf(name, 'Incorrect'), 'good.js': exampleOf(name, 'Correct') }
  expect(lint(WITH_ALL_RULES, files)).toEqual({ 'bad.js': [name], 'good.js': [] })
})

test("the manual's configuration finds an open redirect in TypeScript, JSX and Astro", () => {
  const component = `import { redirect } from 'next/navigation'
    export default async function Page({ searchParams }) {
      const { next } = await searchParams
      return next ? redirect(next) : <p>Done</p>
    }`
  const files = {
    'server.ts': 'const go = (r: Request, out: Response) => out.redirect(r.query.next as string)',
    'page.jsx': component,
    'page.tsx': component,
    'page.astro':
      "---\nreturn Astro.redirect(Astro.url.searchParams.get('next'))\n---\n<p>Done</p>",
  }
  const reported = Object.values(lint(CONFIG, files))
  expect(reported).toEqual(Object.keys(files).map(() => ['no-unchecked-redirect']))
})
