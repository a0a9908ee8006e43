// The recipe of docs/outbound.md for a download from the disk.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { contentDisposition, percentGuard } from '@percentguard/express'
import { expect, onTestFinished, test } from 'vitest'
import { serveExpress, versionsOf } from '../support/apps.js'
import { runWith, sectionOf } from '../support/samples.js'

const recipe = sectionOf('docs/outbound.md', 'Downloads').samples.find((code) =>
  code.includes('sendFile'),
)

/** The recipe's folder is relative, so the test runs in a folder that has it. */
function enterSite() {
  const [before, site] = [process.cwd(), mkdtempSync(path.join(tmpdir(), 'percentguard-'))]
  mkdirSync(path.join(site, 'downloads'))
  writeFileSync(path.join(site, 'downloads/7'), 'the report')
  writeFileSync(path.join(site, 'outside'), 'the secret')
  process.chdir(site)
  onTestFinished(() => {
    process.chdir(before)
    rmSync(site, { recursive: true })
  })
}

test.each(versionsOf('express'))('$name downloads a file, but no error', async ({ framework }) => {
  enterSite()
  const app = framework().set('env', 'test').use(percentGuard())
  await runWith(recipe, {
    app,
    contentDisposition,
    findFile: () => ({ name: 'año.pdf', type: 'application/pdf' }),
  })
  const send = await serveExpress(app)
  const get = async (target) => {
    const { status, headers } = await send(target)
    return [status, headers['content-disposition']]
  }
  expect((await send('/files/7')).text).toBe('the report')
  expect(await get('/files/7')).toEqual([200, contentDisposition('año.pdf')])
  expect((await send('/files/7')).headers['content-type']).toBe('application/pdf')
  expect(await get('/files/8')).toEqual([404, undefined])
  expect(await get('/files/..%2Foutside')).toEqual([400, undefined])
})
