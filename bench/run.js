// `npm run bench` runs every suite, and `npm run bench functions worst` runs some.
import { spawnSync } from 'node:child_process'
import { cpus } from 'node:os'

const SUITES = [
  'functions',
  'worst',
  'hostile',
  'size',
  'load',
  'audit',
  'servers',
  'routes',
  'capitals',
  'large-apps',
  'helpers',
  'lint',
]
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SUITES
const unknown = chosen.find((name) => !SUITES.includes(name))
if (unknown) {
  console.error(`There is no suite "${unknown}". The suites are ${SUITES.join(', ')}.`)
  process.exit(2)
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`)
for (const name of chosen) {
  // A process for each, so that one suite's heap and compiled code do not colour the next.
  const script = `await (await import(${JSON.stringify(import.meta.resolve(`./${name}.js`))})).run()`
  const { status } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exit(1)
}
