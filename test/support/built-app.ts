// Builds and runs an app around a recipe of docs/full-stack.md.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll, vi } from 'vitest'
import { sendHttp1 } from './client.js'
import { freePort } from './nginx.js'
import { findProgram } from './programs.js'
import { codeIn, sectionOf } from './samples.js'
import { scratchInstall } from './scratch-install.js'

const PAGE = 'docs/full-stack.md'
export const SECRET = 'the secret'
export const SIGNED_IN = { cookie: 'session=valid' }
const MOST_REDIRECTS = 4

export const recipeFor = (heading) => sectionOf(PAGE, heading).samples[0]

/** The targets that, by the page's table, get past a framework's login without the guard. */
export function leaksListedFor(framework) {
  const [rows] = sectionOf(PAGE, 'Next.js, SvelteKit, Nuxt, Astro and React Router').tables
  return codeIn(rows.find(([name]) => name.startsWith(framework))[1])
}

/** Report mode lets every request through, so one build also shows the app without the guard. */
const SHARED_FILES = {
  'access.js': `${recipeFor('Every recipe starts here')}
    if (process.env.WITHOUT_GUARD) options.mode = 'report'`,
  'session.js': `export const isSignedIn = async (cookie) => cookie === '${SIGNED_IN.cookie}'`,
  'package.json': '{ "type": "module" }',
}

function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** Installs Node from conda-forge for the length of the test file. Gives a `PATH` that has it first. */
export function installNode(version) {
  const prefix = path.join(scratchFolder(), 'node')
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge']
  beforeAll(
    () => promisify(execFile)(findProgram('micromamba'), [...args, `nodejs=${version}`]),
    600_000,
  )
  return path.join(prefix, 'bin') + path.delimiter + process.env.PATH
}

/** Installs a framework, with the built percentguard beside it. */
export function installFramework(packages, PATH = process.env.PATH) {
  const { folder } = scratchInstall(packages, { ...process.env, PATH })
  beforeAll(() => {
    for (const name of ['dist', 'package.json'])
      cpSync(name, path.join(folder, 'node_modules/percentguard', name), { recursive: true })
  })
  const env = {
    PATH: path.join(folder, 'node_modules/.bin') + path.delimiter + PATH,
    HOME: scratchFolder(),
    NODE_ENV: 'production',
    ASTRO_TELEMETRY_DISABLED: '1',
    NEXT_TELEMETRY_DISABLED: '1',
    NUXT_TELEMETRY_DISABLED: '1',
  }
  return { cwd: folder, env }
}

/** Writes an app's files, and runs its `build` command. */
export function buildApp({ cwd, env }, files, [program, ...args]) {
  beforeAll(async () => {
    for (const [name, text] of Object.entries({ ...SHARED_FILES, ...files })) {
      mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true })
      writeFileSync(path.join(cwd, name), text)
    }
    await promisify(execFile)(program, args, { cwd, env })
  }, 300_000)
}

/** Runs a built app on loopback, and gives a client for it. */
export function startApp({ cwd, env }, [program, ...args], moreEnv = {}) {
  let child
  let port

  const send = (target, headers = {}) => sendHttp1(port, target, { headers })

  /** The response after all redirects. It throws for a loop, and for one that leaves the site. */
  async function follow(target, headers) {
    let response = await send(target, headers)
    for (let count = 0; response.headers.location !== undefined; count++) {
      const { location } = response.headers
      const next = new URL(location, `http://localhost${target}`)
      if (count === MOST_REDIRECTS || next.host !== 'localhost')
        throw new Error(`${target} redirects to ${location}, after ${count} other redirects`)
      target = next.pathname + next.search
      response = await send(target, headers)
    }
    return response
  }

  /** Those of the targets that end at the secret. */
  async function revealing(targets, headers = {}) {
    const found = []
    for (const target of targets)
      if ((await follow(target, headers)).text.includes(SECRET)) found.push(target)
    return found
  }

  beforeAll(async () => {
    // Nuxt takes port 0 to mean 3000.
    port = await freePort()
    child = spawn(program, args, {
      cwd,
      env: { ...env, ...moreEnv, HOST: '127.0.0.1', PORT: String(port) },
      stdio: 'ignore',
    })
    await vi.waitFor(() => send('/'), { timeout: 50_000, interval: 100 })
  })
  afterAll(async () => {
    if (child?.kill('SIGKILL')) await once(child, 'exit')
  })
  return { send, follow, revealing }
}

const escaped = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`

/** A path that holds `/admin`, and other ways to write it. */
export function spellingsOf(plain) {
  const names = ['admin', 'ADMIN', 'Admin', '%61dmin', '%41dmin', 'ad%6din', '%2561dmin']
  const before = ['/', './', '%2E/', 'x/../', 'x/%2e%2e/', 'x/..%2F', 'packages/..%2F', '%2F', '\\']
  const after = [';x', '%20', '%09', '%00', '%3F', '%23', '.', '.html', '/.', '/']
  const inPlaceOfAdmin = [
    ...names,
    ...before.map((text) => `${text}admin`),
    ...after.map((text) => `admin${text}`),
  ]
  const withOtherSlashes = ['%2F', '%2f', '%252F', '%5C', '\\', '//'].flatMap((slash) => [
    plain.replace(/(?<!^)\//, slash),
    plain.replace(/(?<!^)\//g, slash),
  ])
  const paths = [
    ...inPlaceOfAdmin.map((text) => plain.replace('admin', text)),
    ...withOtherSlashes,
    plain.toUpperCase(),
    plain.replace(/\w/, (letter) => letter.toUpperCase()),
    plain.replace(/.$/, escaped),
    plain.replace(/[^/]/g, escaped),
  ]
  return [...new Set(paths.flatMap((one) => [one, `${one}/`, `${one}?a=1`, `${one}#a`]))]
}
