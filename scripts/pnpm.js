// Runs the pnpm that `packageManager` names, so that a clone needs only Node and npm.
// A plain `npx pnpm` would fetch the newest one, which may refuse to switch to ours.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'))
const npm = process.env.npm_execpath

// npm names its own program to the scripts that it runs. Calling that needs no shell on Windows.
const [command, ...first] = npm?.endsWith('npm-cli.js') ? [process.execPath, npm] : ['npm']
const args = ['exec', '--yes', '--prefer-offline', '--', packageManager, ...process.argv.slice(2)]
const { status, error } = spawnSync(String(command), [...first, ...args], { stdio: 'inherit' })
if (error) throw error
process.exitCode = status ?? 1
