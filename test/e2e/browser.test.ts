import http from 'node:http'
import { uri } from '@percentguard/core'
import { describe, expect, test } from 'vitest'
import { FRAMEWORKS, listen, start } from '../support/apps.js'
import { useBrowser } from '../support/browser.js'

const openPage = useBrowser()

describe.each(FRAMEWORKS)('$name', (stack) => {
  test("a login's return URL lands where it should, and on another site only if allowed", async () => {
    const hits = []
    const other = await listen(http.createServer((req, res) => res.end(String(hits.push(req.url)))))
    const elsewhere = `http://127.0.0.1:${other.port}`
    const page = await openPage()
    const act = ({ request, response }) => response.safeRedirect(request.query.next)
    const login = async (next, allow) => {
      const { port } = await start(stack, { redirects: { allow, fallback: '/s' } }, { act })
      await page.goto(uri`http://127.0.0.1:${port}/do?${{ next }}`)
      return page.url().replace(`http://127.0.0.1:${port}`, '')
    }

    expect(await login('/p/año 100%?q=a%26b#top')).toBe('/p/a%C3%B1o%20100%25?q=a%26b#top')
    expect(JSON.parse(await page.textContent('pre'))).toMatchObject({
      param: 'año 100%',
      query: { q: 'a&b' },
    })
    const host = `127.0.0.1:${other.port}`
    for (const next of [elsewhere, `//${host}`, `/\\${host}`, `/\t/${host}`, ` //${host}`])
      expect(await login(next)).toBe('/s')
    expect(hits).toEqual([])
    expect(await login(`${elsewhere}/in`, [elsewhere])).toBe(`${elsewhere}/in`)
    expect(hits).toContain('/in')
  })
})
