import http from 'node:http'
import { parseContentDisposition, uri } from '@percentguard/core'
import { describe, expect, test } from 'vitest'
import dispositions from '../cases/dispositions.json'
import { FRAMEWORKS, listen, start } from '../support/apps.js'
import { useBrowser } from '../support/browser.js'
import { downloadInFirefox } from '../support/firefox.js'

const openPage = useBrowser()

async function downloadInChromium(urls) {
  const page = await openPage()
  const names = []
  for (const url of urls) {
    await page.setContent(`<a href="${url}">get</a>`)
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('a')])
    expect(await download.failure()).toBe(null)
    names.push(download.suggestedFilename())
  }
  return names
}

/** A name, what is saved, and what Firefox saves if that differs. */
const NAMES = [
  ['mi archivo ñ.pdf', 'mi archivo ñ.pdf'],
  ['Invoice 12/2026.pdf', 'Invoice 12_2026.pdf'],
  ['月报.pdf', '月报.pdf'],
  ['party 🎉.pdf', 'party 🎉.pdf'],
  ['Pens, ink, paper.pdf', 'Pens, ink, paper.pdf'],
  ['a; b=c.pdf', 'a; b=c.pdf'],
  ['100%25 done 5%.pdf', '100%25 done 5%.pdf', '100_ done 5_.pdf'],
  [`${'長'.repeat(200)}.pdf`, `${'長'.repeat(65)}.pdf`],
]

describe.each([
  ['Chromium', downloadInChromium],
  ['Firefox', downloadInFirefox],
])('%s', (browser, download) => {
  test.each(FRAMEWORKS)('saves the downloads of $name under their names', async (stack) => {
    const act = ({ request, response, send }) => {
      response.safeAttachment(request.query.name, { slashes: 'replace' })
      send('%PDF')
    }
    const { port } = await start(stack, {}, { act })
    const saved = await download(
      NAMES.map(([name]) => uri`http://127.0.0.1:${port}/do?${{ name }}`),
    )
    const expected = NAMES.map(([, name, other]) => (browser === 'Firefox' && other) || name)
    expect(saved.sort()).toEqual(expected.sort())
  })
})

/** What Chromium saves, where the parser gives something else on purpose. */
const DIFFERENCES = {
  // The parser finds a name, and Chromium gives up.
  'attachment; filename*="UTF-8\'\'a%C3%B1o.pdf"': 'unnamed.bin',
  'attachment; filename*=; filename=b.pdf': 'unnamed.bin',
  'attachment; filename="año.pdf"': 'unnamed.bin',
  // `safeFilename` drops folders and controls, and Chromium replaces them.
  "attachment; filename*=UTF-8''..%2Fa%0D%0A.pdf": '_a__.pdf',
  'attachment; filename="../../a.pdf"': '_.._a.pdf',
}

test('the parser gives the name that Chromium saves', async () => {
  const server = http.createServer((req, res) => {
    const { header } = dispositions[req.url.split('/')[1]]
    // By hand, so that each character is one byte.
    const head = `HTTP/1.1 200 OK\r\nContent-Type: application/octet-stream\r\nContent-Disposition: ${header}`
    res.socket.end(`${head}\r\nContent-Length: 1\r\nConnection: close\r\n\r\nx`, 'latin1')
  })
  const { port } = await listen(server)
  const saved = await downloadInChromium(
    dispositions.map((_, at) => `http://127.0.0.1:${port}/${at}/unnamed.bin`),
  )
  const differences = dispositions
    .map(({ header }, at) => [header, saved[at]])
    .filter(
      ([header, name]) => name !== (parseContentDisposition(header).filename ?? 'unnamed.bin'),
    )
  expect(Object.fromEntries(differences)).toEqual(DIFFERENCES)
})
