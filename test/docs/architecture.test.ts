// What docs/architecture.md says of the source.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { reachedFrom } from '../support/imports.js'
import { codeIn, sectionOf } from '../support/samples.js'

const PAGE = 'docs/architecture.md'
const CORE = 'packages/core/src/'
const SOURCES = readdirSync('packages').flatMap((name) =>
  readdirSync(`packages/${name}/src`, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `packages/${name}/src/${file}`),
)
const [rows] = sectionOf(PAGE, 'Checking the promise').tables
const rowOf = (file) =>
  rows.find(([files]) => codeIn(files).some((one) => file.startsWith(CORE + one)))

/** Within 3%, so that a small change needs no new figure. */
function expectLines(files, figure) {
  const lines = files.reduce(
    (sum, file) => sum + readFileSync(file, 'utf8').split('\n').length - 1,
    0,
  )
  expect(Math.abs(Number(figure.replace(',', '')) / lines - 1), `${lines} lines`).toBeLessThan(0.03)
}

test('the list has every file that the decision runs', () => {
  const run = reachedFrom([`${CORE}decision/decide.ts`], false)
  expect(run.length).toBeGreaterThan(20)
  expect(run.filter((file) => !rowOf(file))).toEqual([])
})

test.each(rows)('the lines of %s', (files, _, figure) => {
  expectLines(
    SOURCES.filter((file) => rowOf(file)?.[0] === files),
    figure,
  )
})

test('the lines of the whole list, and of each adapter', () => {
  const page = readFileSync(PAGE, 'utf8')
  expectLines(SOURCES.filter(rowOf), /That is ([\d,]+) lines/.exec(page)[1])
  for (const name of ['express', 'koa', 'fastify', 'fetch', 'node']) {
    const [, figure] = new RegExp(`\`${name}\`(?:, which)?(?: has)? (\\d+)`).exec(page)
    expectLines(
      SOURCES.filter((file) => file.startsWith(`packages/${name}/`)),
      figure,
    )
  }
})

test('no file imports itself through others', () => {
  expect(SOURCES.filter((file) => reachedFrom([file]).includes(file))).toEqual([])
})
