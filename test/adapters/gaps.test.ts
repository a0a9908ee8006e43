import { readFileSync } from 'node:fs'
import { spellingsOf } from '@percentguard/explain'
import serveStatic from 'serve-static'
import { expect, test } from 'vitest'
import { GAPS } from '../support/gaps.js'
import { chain, denyIf, isUnder, NODE, ROOT, SECRET, serverOf } from '../support/site.js'
import { visit } from '../support/visitor.js'

test.each(GAPS)('$name leaks with no options, and not with its entry', async (gap) => {
  const { path, target, method, secret, guardedPaths } = gap
  const leaks = ({ status, text }) => status === 200 && text.includes(secret)
  const open = await visit(await gap.create({}))
  expect((await open.send(path, { method })).status).toBe(401)
  expect(await open.send(target, { method })).toSatisfy(leaks)

  const likeliest = [...spellingsOf(path, 'http://localhost')].slice(0, 60).map((one) => one.target)
  expect(likeliest).toContain(target)
  const closed = await visit(await gap.create({ guardedPaths }))
  expect((await closed.send(path, { method })).status).toBe(401)
  expect((await closed.send(target, { method })).status).toBe(400)
  const leaked = []
  for (const one of likeliest) if (leaks(await closed.follow(one, { method }))) leaked.push(one)
  expect(leaked).toEqual([])
})

test('nothing covers a prefix with brackets, as the manual warns', async () => {
  const build = () =>
    chain(
      denyIf(({ url }) => isUnder(['/[admin]'], url)),
      serveStatic(ROOT),
    )
  const { send } = await visit(await serverOf(NODE, build, {}))
  expect((await send('/[admin]/s.txt')).status).toBe(401)
  expect((await send('/%5Badmin]/s.txt')).text).toBe(SECRET)
  await expect(serverOf(NODE, build, { guardedPaths: ['/[admin]'] })).rejects.toThrow('cannot be')
})

test('the apps and the lines of the manual match', () => {
  const page = readFileSync('docs/disguises.md', 'utf8')
  const [, list] = /^## What still needs guardedPaths$(.*?)^## /ms.exec(page)
  const lines = list
    .split(/^ *- /m)
    .slice(1)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter((line) => !line.endsWith(':'))
  const quotes = GAPS.map(({ says }) => says)
  expect(lines.filter((line) => !quotes.some((quote) => line.includes(quote)))).toEqual([])
  expect(quotes.filter((quote) => !lines.some((line) => line.includes(quote)))).toEqual([])
})
