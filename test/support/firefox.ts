import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { listen } from './apps.js'
import { findProgram } from './programs.js'

/**
 * Has Firefox download each URL, and gives the names of the saved files. Playwright drives only its own
 * build of Firefox, so this opens a page of frames and watches the download folder.
 */
export async function downloadInFirefox(urls) {
  const profile = mkdtempSync(path.join(tmpdir(), 'percentguard-firefox-'))
  const downloads = path.join(profile, 'downloads')
  mkdirSync(downloads)
  const page = urls.map((url) => `<iframe src="${url}"></iframe>`).join('')
  const { port } = await listen(
    http.createServer((req, res) =>
      req.url === '/'
        ? res.setHeader('content-type', 'text/html').end(page)
        : res.writeHead(403).end(),
    ),
  )
  const preferences = {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.always_ask_before_handling_new_types': false,
    'browser.download.open_pdf_attachments_inline': false,
    'pdfjs.disabled': true,
    // Whatever is not for loopback goes to the page's server as a proxy, which refuses it.
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
  }
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  )
  writeFileSync(path.join(profile, 'user.js'), lines.join(''))

  const args = ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/`]
  const env = { ...process.env, HOME: profile, LC_ALL: 'C.UTF-8' }
  const firefox = spawn(findProgram('firefox-esr'), args, { env, stdio: 'ignore' })
  const exited = once(firefox, 'exit')
  onTestFinished(async () => {
    firefox.kill()
    await exited
    rmSync(profile, { recursive: true, maxRetries: 10 })
  })
  const isSaved = (name) => !name.endsWith('.part') && statSync(path.join(downloads, name)).size > 0
  return vi.waitFor(
    () => {
      const saved = readdirSync(downloads).filter(isSaved)
      if (saved.length < urls.length) throw new Error(`Firefox has saved only: ${saved.join(', ')}`)
      return saved
    },
    { timeout: 50_000, interval: 200 },
  )
}
