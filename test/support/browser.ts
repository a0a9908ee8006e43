import { chromium } from 'playwright-core'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { findProgram } from './programs.js'

/** Runs Chromium for the tests of a file. Gives a function that opens a page for one test. */
export function useBrowser() {
  let browser
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findProgram('chromium'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
      // In the C locale, Chromium cannot write a file name past ASCII.
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
    })
  })
  afterAll(() => browser?.close())
  return async () => {
    const page = await browser.newPage()
    onTestFinished(() => page.close())
    return page
  }
}
