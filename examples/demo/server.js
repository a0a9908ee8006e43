import { createServer } from 'node:http'
import { fileURLToPath } from 'node:url'
import { percentGuard } from '@percentguard/express'
import { build } from 'esbuild'
import express from 'express'
import { listenForUser, printTries } from '../serve.js'
import { startExamples, visit } from './answers.js'

const PAGE = fileURLToPath(new URL('page', import.meta.url))
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(import.meta.resolve('@percentguard/explain'))],
  bundle: true,
  format: 'esm',
  write: false,
})

const examples = await startExamples()
const app = express()
app.use(percentGuard({ respond: true }))
app.use((_req, res, next) => {
  res.set('Content-Security-Policy', "default-src 'self'; img-src data:")
  next()
})
app.use(express.static(PAGE))
app.get('/explain.js', (_req, res) => res.type('js').send(outputFiles[0]?.text))

app.post('/answers', express.json({ limit: '4mb' }), async (req, res) => {
  const target = req.body?.target
  if (typeof target !== 'string' || !/^\/[!-~]{0,49999}$/.test(target)) {
    res.status(400).json({
      error:
        'Only a path is sent. It must begin with "/", and have at most 50,000 ASCII characters and no space.',
    })
    return
  }
  const rows = examples.map(async ({ framework, bare, guarded }) => ({
    framework,
    bare: await visit(bare, target),
    guarded: await visit(guarded, target),
  }))
  res.json(await Promise.all(rows))
})

console.log(
  `Open ${await listenForUser(createServer(app))} for the demo, or try the Express example:`,
)
printTries(`http://127.0.0.1:${examples[0]?.guarded}`)
