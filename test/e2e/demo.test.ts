import { spawn } from 'node:child_process'
import { once } from 'node:events'
import http from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { listen } from '../support/apps.js'
import { useBrowser } from '../support/browser.js'

const openPage = useBrowser()

async function openDemo() {
  const child = spawn(process.execPath, ['examples/demo/server.js'], {
    env: { ...process.env, PORT: '0' },
  })
  onTestFinished(() => child.kill())
  const [origin] = /http:\S+/.exec(await once(child.stdout, 'data'))
  const page = await openPage()
  await page.goto(origin)
  const row = (framework) =>
    expect.poll(
      () => page.locator('#answers tr', { hasText: framework }).locator('td').allTextContents(),
      { timeout: 10_000 },
    )
  return { page, row, origin }
}

test('shows the bypass, a redirect and a download', async () => {
  const { page, row } = await openDemo()
  for (const framework of ['Express', 'Koa'])
    await row(framework).toEqual([
      '200Only for administrators.\n',
      '308Location: /admin/secret.txt',
    ])
  expect(await page.textContent('#findings')).toContain('encoded-separator')
  expect(await page.locator('#layers code').allTextContents()).toEqual([
    'admin%2Fsecret.txt',
    'admin/secret.txt',
  ])

  await page.getByRole('button', { name: 'A redirect' }).click()
  await row('Fastify').toEqual(['302Location: //example.org', '302Location: /'])
  await page.getByRole('button', { name: 'A download' }).click()
  await row('Koa').toEqual([
    expect.stringContaining('%E2%80%AE'),
    expect.stringContaining("filename*=UTF-8''%E6%9C%88%E6%8A%A5fdp.exe"),
  ])
})

test.each([
  ['/items/100%25?q=a%2Fb', /^allow\. It goes on unchanged\.$/],
  ['/items/caf%E9', /^reject\. It gets a 400\.$/],
  ['/admin//secret.txt', /^It depends on the app\..* If not, it goes on\.$/],
  ['/admin%2Fsecret.txt?q=5%', /^It depends on the app\..* If not, the app sees .*q=5%25$/],
])('the verdict on %s says no more than the page can know', async (target, verdict) => {
  const { page } = await openDemo()
  await page.fill('#url', target)
  expect(await page.textContent('#verdict')).toMatch(verdict)
})

test('what is typed stays text, and goes to the example apps alone', async () => {
  const hits = []
  const other = await listen(http.createServer((req, res) => res.end(String(hits.push(req.url)))))
  const elsewhere = `http://127.0.0.1:${other.port}`
  const { page, row, origin } = await openDemo()

  await page.fill('#url', `${elsewhere}/items/<b id=typed>?q=%3Cb%20id%3Dtyped%3E`)
  await row('Express').toEqual(Array(2).fill(expect.stringContaining('"name":"<b id=typed>"')))
  expect(await page.locator('#typed').count()).toBe(0)
  await page.fill('#url', `/login?next=${elsewhere}`)
  await row('Express').toEqual([`302Location: ${elsewhere}`, '302Location: /'])
  expect(
    (await page.request.post(`${origin}/answers`, { data: { target: elsewhere } })).status(),
  ).toBe(400)
  expect(hits).toEqual([])
})

test('reads pasted text as the command line does', async () => {
  const { page, row } = await openDemo()
  const layers = () => page.locator('#layers code').allTextContents()

  await page.fill('#url', '/items/é?q=a+b%2521')
  expect(await layers()).toEqual(['items', '%C3%A9', 'é', 'q', 'a+b%2521', 'a b%21', 'a b!'])
  for (const pasted of [
    'localhost:3000/admin%2Fsecret.txt',
    '"https://example.com/admin%2Fsecret.txt"',
    'GET /admin%2Fsecret.txt HTTP/1.1',
  ]) {
    await page.fill('#url', pasted)
    expect(await layers()).toEqual(['admin%2Fsecret.txt', 'admin/secret.txt'])
    expect(await page.textContent('#verdict')).toMatch(/^It depends on the app\./)
  }
  await row('Koa').toEqual(['200Only for administrators.\n', '308Location: /admin/secret.txt'])
})
