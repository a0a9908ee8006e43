import { readFileSync } from 'node:fs'
import { createServer, METHODS } from 'node:http'
import { fileURLToPath } from 'node:url'
import { percentGuard } from '@percentguard/express'
import { build } from 'esbuild'
import express from 'express'
import { CAPITALS, listenForUser, printTries } from '../serve.js'
import { startExamples, visit } from './answers.js'

const PAGE = fileURLToPath(new URL('page', import.meta.url))
const MANUAL = readFileSync(new URL('../../docs/paths.md', import.meta.url), 'utf8')
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(import.meta.resolve('@percentguard/explain'))],
  bundle: true,
  format: 'esm',
  write: false,
})

const examples = await startExamples()
const app = express()
app.use(percentGuard())
app.use((_req, res, next) => {
  res.set('Content-Security-Policy', "default-src 'self'; img-src data:")
  next()
})
app.use(express.static(PAGE))
app.get('/explain.js', (_req, res) => res.type('js').send(outputFiles[0]?.text))
app.get('/docs/paths.md', (_req, res) => res.type('text').send(MANUAL))

app.post('/answers', express.json({ limit: '4mb' }), async (req, res) => {
  const { method, target, site } = req.body ?? {}
  const isKnown = METHODS.includes(method) && method !== 'CONNECT'
  const isPath = typeof target === 'string' && /^\/[!-~]{0,49999}$/.test(target)
  const host = typeof site === 'string' && URL.parse(site)?.host
  if (!isKnown || !isPath || !host) return res.sendStatus(422)
  const rows = examples.map(async ({ framework, bare, guarded }) => ({
    framework,
    bare: await visit(bare, { method, target, host }),
    guarded: await visit(guarded, { method, target, host }),
  }))
  res.json(await Promise.all(rows))
})

console.log(
  `Open ${await listenForUser(createServer(app))} for the demo, or try the Express example:`,
)
printTries(`http://127.0.0.1:${examples[0]?.guarded}`, CAPITALS)
