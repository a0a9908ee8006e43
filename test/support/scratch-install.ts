import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { afterAll, beforeAll } from 'vitest'

/**
 * Installs packages from the npm registry into a folder that lasts as long as the test file. It is
 * for those that are large, or that change a framework for the whole process.
 */
export function scratchInstall(packages, env = process.env) {
  const folder = mkdtempSync(path.join(tmpdir(), 'percentguard-'))
  const args = ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', ...packages]
  beforeAll(() => promisify(execFile)('npm', args, { env }), 600_000)
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return { folder, require: createRequire(path.join(folder, 'package.json')) }
}
