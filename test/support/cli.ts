import { execFile, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

export const CLI = path.resolve('packages/cli/dist/esm/main.js')

/** Runs the built command. */
export function run(args, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e8,
  })
  return {
    status,
    stdout,
    stderr,
    json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined,
  }
}

/** The same without blocking, for a command that talks to a server in this process. */
export const runAsync = (args, env) =>
  new Promise((resolve) => {
    const options = { env: { ...process.env, ...env } }
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) => {
      const json = args.includes('--json') && stdout ? JSON.parse(stdout) : undefined
      resolve({ status: error?.code ?? 0, stdout, stderr, json })
    })
  })

/** A folder that goes when the test ends. */
export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function file(name, content) {
  const full = path.join(scratch(), name)
  writeFileSync(full, content)
  return full
}

export const config = (options) => ['--config', file('options.json', JSON.stringify(options))]
