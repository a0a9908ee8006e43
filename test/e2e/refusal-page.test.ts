// The page that a visitor gets for a refused address, in a real browser and under helmet's headers.
import http from 'node:http'
import { percentGuard } from '@percentguard/express'
import express from 'express'
import helmet from 'helmet'
import { expect, test } from 'vitest'
import { listen } from '../support/apps.js'
import { useBrowser } from '../support/browser.js'

const openPage = useBrowser()
const PHONE = { width: 320, height: 568 }

async function visit(target) {
  const app = express().use(helmet(), percentGuard())
  app.get('/', (_req, res) => res.send('<h1>Home</h1>'))
  app.get('/about', (req, res) => res.type('text').send(`About ${req.query.q}`))
  const origin = `http://127.0.0.1:${(await listen(http.createServer(app))).port}`
  const page = await openPage()
  await page.setViewportSize(PHONE)
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await page.addInitScript(() => {
    window.violations = []
    addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))
  })
  const response = await page.goto(origin + target, { waitUntil: 'networkidle' })
  return { page, response, requests }
}

test.each([
  ['capitals', '/ABOUT', 'capital letters'],
  ['a cut-off link', '/wiki/caf%C3%A', 'cut off'],
  ['an encoded slash', '/admin%2Fs.txt', 'not written in the way'],
  ['a long query', `/ABOUT?q=${'a'.repeat(2000)}`, 'capital letters'],
  ['markup in the query', "/ABOUT?q=%22%3E%3Cscript%3E&r='&lt;", 'capital letters'],
])('the page for %s needs nothing else, and fits a phone', async (_name, target, words) => {
  const { page, response, requests } = await visit(target)
  expect(response.status()).toBe(400)
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'")
  expect(await page.innerText('body')).toContain(words)
  expect(requests).toEqual([page.url()])
  const seen = await page.evaluate(() => ({
    violations: window.violations,
    scripts: document.scripts.length,
    width: document.documentElement.scrollWidth,
    hasStyle: getComputedStyle(document.body).maxWidth !== 'none',
  }))
  expect(seen).toEqual({ violations: [], scripts: 0, width: PHONE.width, hasStyle: true })
})

test.each(['/ABOUT', '//about'])('from %s, the corrected link leads to the page', async (path) => {
  const { page } = await visit(`${path}?q=a%26b+%22c%22&lt;=1`)
  await page.getByRole('link', { name: 'corrected address' }).click()
  await page.waitForURL('**/about?q=a%26b+%22c%22&lt;=1')
  expect(await page.innerText('body')).toBe('About a&b "c"')
})

test('an address with no correction links only to the home page', async () => {
  const { page } = await visit('/admin%2Fs.txt')
  expect(await page.getByRole('link').allInnerTexts()).toEqual(['Go to the home page'])
  await page.getByRole('link').click()
  await page.getByRole('heading', { name: 'Home' }).waitFor()
})
