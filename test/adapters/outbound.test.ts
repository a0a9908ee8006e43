import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { encodeFormValue, uri } from '@percentguard/core'
import { parse } from 'content-disposition'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import filenames from '../cases/filenames.json'
import redirects from '../cases/redirects.json'
import { recorder, STACKS, start } from '../support/apps.js'
import * as any from '../support/arbitraries.js'
import { decodeTimes, holdsDots } from '../support/reference.js'

const origin = 'https://app.example.com'
const ELSEWHERE = 'https://example.org/'

describe.each(STACKS)('$name', (stack) => {
  /** The response of an app that handles a request with `act`. */
  async function respond(act, options, request) {
    const { verdicts, onVerdict } = recorder()
    const app = await start(stack, { onVerdict, ...options }, { act })
    return { ...(await app.send('/do', request)), verdicts, errors: app.errors }
  }

  describe('safeRedirect', () => {
    test.each(redirects)('$why', async ({ target, allow, location }) => {
      const { status, headers, text, verdicts } = await respond(
        ({ response }) => response.safeRedirect(target),
        { mode: 'report', redirects: { origin, allow } },
      )
      expect([status, headers.location, text]).toEqual([302, location ?? '/', ''])
      const refusal = {
        action: 'reject',
        code: 'unsafe-redirect',
        findings: [{ part: 'location', reason: expect.any(String) }],
      }
      expect(verdicts).toMatchObject(location ? [] : [refusal])
    })

    test.each([
      ['never reads "back" as the Referer', 'back', {}, {}, [302, 'back']],
      ['does not encode a second time', '/a?b={c}', {}, {}, [302, '/a?b={c}']],
      [
        'takes a status and a fallback',
        ELSEWHERE,
        { status: 303, fallback: '/é' },
        {},
        [303, '/%C3%A9'],
      ],
      [
        'checks that fallback',
        ELSEWHERE,
        { fallback: ELSEWHERE },
        { redirects: { fallback: '/home' } },
        [302, '/home'],
      ],
      ['falls back to basePath', ELSEWHERE, {}, { basePath: '/app' }, [302, '/app/']],
      [
        'takes a list, which the check respects',
        ELSEWHERE,
        { allow: [ELSEWHERE] },
        { redirects: { check: 'enforce' } },
        [302, ELSEWHERE],
      ],
      [
        'takes a narrower list',
        ELSEWHERE,
        { allow: [] },
        { redirects: { allow: [ELSEWHERE] } },
        [302, '/'],
      ],
    ])('%s', async (_, target, callOptions, options, expected) => {
      const { status, headers } = await respond(
        ({ response }) => response.safeRedirect(target, callOptions),
        options,
        { headers: { referer: ELSEWHERE } },
      )
      expect([status, headers.location]).toEqual(expected)
    })

    test.each([
      [401, 302],
      [201, 302],
      [301, stack.kind === 'express' ? 302 : 301],
    ])('after the status %i was set, it sends %i', async (before, sent) => {
      const { status, headers } = await respond(({ response, raw }) => {
        raw.statusCode = before
        response.safeRedirect('/a')
      })
      expect([status, headers.location]).toEqual([sent, '/a'])
    })

    test('names a wrong call', async () => {
      expect(
        (await respond(({ response }) => response.safeRedirect('/', { status: 200 }))).json.message,
      ).toContain('status must be')
      expect(
        (await respond(({ response }) => response.safeRedirect(301, '/'))).json.message,
      ).toContain('must be an object')
      await expect(start(stack, { redirects: { fallback: ELSEWHERE } })).rejects.toThrow(
        'redirects.fallback',
      )
    })

    test('a second guard without settings keeps those of the first', async () => {
      const { verdicts, onVerdict } = recorder()
      const guards = [{ redirects: { fallback: '/home' }, onVerdict }, { onVerdict }]
      const app = await start(
        stack,
        {},
        { guards, act: ({ response }) => response.safeRedirect(ELSEWHERE) },
      )
      expect([(await app.send('/do')).headers.location, verdicts.length]).toEqual(['/home', 1])
    })
  })

  describe('redirects.check', () => {
    const byHand =
      (write) =>
      ({ response, raw }) => {
        if (stack.kind === 'koa') response.respond = false
        response.hijack?.()
        write(raw)
      }
    const link = `<a href="${ELSEWHERE}">`
    const ways = [
      ["the framework's redirect", ({ response }) => response.redirect(ELSEWHERE)],
      [
        'writeHead with an object',
        byHand((raw) =>
          raw.writeHead(302, { LOCATION: ELSEWHERE, 'Content-Length': link.length }).end(link),
        ),
      ],
      [
        'writeHead with no status message',
        byHand((raw) => raw.writeHead(302, undefined, { location: ELSEWHERE }).end(link)),
      ],
      [
        'writeHead with a list',
        byHand((raw) => raw.writeHead(302, ['Location', ELSEWHERE]).end(link)),
      ],
      [
        'a piped body',
        byHand((raw) => {
          raw.statusCode = 302
          raw.setHeader('location', ELSEWHERE)
          Readable.from([link, link]).pipe(raw)
        }),
      ],
    ]

    // Node itself refuses pairs once a header is set, as on Express, so only an answer gets out.
    const pairs = byHand((raw) => raw.writeHead(302, [['Location', ELSEWHERE]]).end(link))

    test.each([...ways, ['writeHead with a list of pairs', pairs]])(
      'enforce covers %s',
      async (_, act) => {
        const { status, headers, text, verdicts } = await respond(act, {
          redirects: { check: 'enforce', fallback: '/home' },
        })
        expect([status, headers.location, text]).toEqual([302, '/home', ''])
        expect(verdicts).toMatchObject([{ action: 'reject', findings: [{ reason: 'off-site' }] }])
      },
    )

    test.each(ways)('report leaves %s alone', async (_, act) => {
      const { headers, verdicts } = await respond(act, { redirects: { check: 'report' } })
      expect(headers.location).toBe(ELSEWHERE)
      expect(verdicts).toMatchObject([
        { action: 'allow', wouldBe: 'reject', code: 'unsafe-redirect' },
      ])
    })

    test('an approved location vouches for no other', async () => {
      const act = ({ response, raw }) => {
        // Express and Fastify send at once, so the first answer is kept from leaving.
        const sender = stack.kind === 'fastify' ? [response, 'send'] : [raw, 'end']
        const held = vi.spyOn(...sender).mockReturnThis()
        response.safeRedirect('/a')
        held.mockRestore()
        response.redirect(ELSEWHERE)
      }
      const { headers } = await respond(act, { redirects: { check: 'enforce', fallback: '/home' } })
      expect(headers.location).toBe('/home')
    })

    test('a refused redirect loses the headers of its body', async () => {
      const sent = { location: ELSEWHERE, 'content-encoding': 'gzip' }
      const act = byHand((raw) => raw.writeHead(302, sent).end(gzipSync(link)))
      const { headers } = await respond(act, { redirects: { check: 'enforce' } })
      expect([headers.location, headers['content-encoding']]).toEqual(['/', undefined])
    })

    test('an allowed redirect that needs encoding keeps its body', async () => {
      const sent = { location: '/a b', 'content-type': 'text/plain', 'content-length': 4 }
      const act = byHand((raw) => raw.writeHead(303, sent).end('body'))
      expect(await respond(act, { redirects: { check: 'enforce' } })).toMatchObject({
        status: 303,
        headers: { location: '/a%20b', 'content-type': 'text/plain' },
        text: 'body',
      })
    })

    test('a refused redirect goes at once, and its endless body is stopped', async () => {
      const source = new Readable({ read: () => setImmediate(() => source.push(link)) })
      let written
      const act = byHand((raw) => {
        raw.statusCode = 302
        raw.setHeader('location', ELSEWHERE)
        source.pipe(raw)
        written = raw.write(link)
      })
      const { headers, text } = await respond(act, { redirects: { check: 'enforce' } })
      expect([headers.location, text, written]).toEqual(['/', '', false])
      await vi.waitFor(() => expect(source.destroyed).toBe(true))
    })

    test('keeps other headers, and leaves allowed redirects and other statuses alone', async () => {
      const options = { redirects: { check: 'enforce' } }
      const send = (status, location) =>
        respond(
          byHand((raw) =>
            raw.writeHead(status, { location, 'set-cookie': ['a=1', 'b=2'] }).end('body'),
          ),
          options,
        )
      expect(String((await send(307, ELSEWHERE)).headers['set-cookie'])).toMatch(/^a=1, ?b=2$/)
      expect(await send(302, '/a')).toMatchObject({
        headers: { location: '/a' },
        text: 'body',
        verdicts: [],
      })
      expect(await send(201, ELSEWHERE)).toMatchObject({
        headers: { location: ELSEWHERE },
        text: 'body',
        verdicts: [],
      })
      expect((await send(302, '/a\r\nb')).headers.location).toBe('/')
      expect((await send(302, ['/a', ELSEWHERE])).headers.location).toBe('/')
      expect((await send(302, '/日本')).headers.location).toBe('/%E6%97%A5%E6%9C%AC')
    })

    test.runIf(stack.kind === 'express')("covers serve-static's directory redirect", async () => {
      const app = await start(stack, {
        mode: 'report',
        onVerdict() {},
        redirects: { check: 'enforce' },
      })
      expect(await app.send('/\\example.org/../dir')).toMatchObject({
        status: 301,
        headers: { location: '/' },
        text: '',
      })
      expect((await app.send('/dir')).headers.location).toBe('/dir/')
    })
  })

  describe('safeAttachment', () => {
    const download = (name, options) =>
      respond(({ response, send }) => {
        response.safeAttachment(name, options)
        send('content')
      })

    test.each([...filenames, { why: 'a lone surrogate', name: '\ud800.txt', saved: '\ufffd.txt' }])(
      '$why',
      async ({ name, saved }) => {
        const { status, headers } = await download(name)
        expect([status, parse(headers['content-disposition']).parameters.filename]).toEqual([
          200,
          saved,
        ])
      },
    )

    test('takes slashes', async () => {
      const { headers } = await respond(({ response, send }) => {
        response.safeAttachment('Invoice 12/2026.pdf', { slashes: 'replace' })
        send('%PDF')
      })
      expect(headers['content-disposition']).toBe('attachment; filename="Invoice 12_2026.pdf"')
    })

    test('sets the type where the framework would', async () => {
      const { headers } = await download('月报.pdf ', { inline: true })
      expect(headers['content-disposition']).toMatch(/^inline; /)
      expect(headers['content-type']).toMatch(
        stack.kind === 'fastify' ? 'text/plain' : 'application/pdf',
      )
    })
  })

  test('encoded text arrives intact behind the default policy', async () => {
    const app = await start(stack)
    await fc.assert(
      fc.asyncProperty(any.anyText, async (raw) => {
        const text = raw.toWellFormed()
        const full = decodeTimes(text, 7)
        fc.pre(
          text !== '' &&
            text.length < 100 &&
            !/[\0-\x1f\x7f]/.test(full) &&
            !holdsDots(full) &&
            decodeTimes(full, 1) === full,
        )
        const { json } = await app.send(
          `${uri`/p/${raw}?a=${raw}&${{ b: raw }}`}&c=${encodeFormValue(raw)}`,
        )
        expect([json.param, json.query]).toEqual([text, { a: text, b: text, c: text }])
      }),
      { numRuns: 60 },
    )
  })
})
