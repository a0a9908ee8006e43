const { once } = require('node:events')
const http = require('node:http')
const express = require('express')
const fastify = require('fastify')
const Koa = require('koa')

const ask = async (get) =>
  `${(await (await get('/admin%2Fa')).json()).code} ${await (await get('/s?q=5%')).text()}`

/** Guards each kind of server with the given entry points, and gives what each answers. */
module.exports = async function job({ forExpress, forKoa, forFastify, forFetch, forNode }) {
  const options = { guardedPaths: ['/admin'], respond: true }
  const servers = [
    http.createServer(
      express()
        .use(forExpress.percentGuard(options))
        .use((req, res) => res.end(req.url)),
    ),
    http.createServer(
      new Koa()
        .use(forKoa.default(options))
        .use((ctx) => Object.assign(ctx, { body: ctx.url }))
        .callback(),
    ),
    (
      await fastify()
        .register(forFastify.default, options)
        .get('/*', async (request) => request.url)
        .ready()
    ).server,
    forNode.guardServer(
      http.createServer((req, res) => res.end(req.url)),
      options,
    ),
  ]
  const answers = []
  for (const server of servers) {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    answers.push(await ask((target) => fetch(`http://127.0.0.1:${server.address().port}${target}`)))
    server.close().closeAllConnections()
  }
  const guard = forFetch.percentGuard(options)
  const origin = 'http://127.0.0.1'
  const echo = ({ url }) => new Response(url.slice(origin.length))
  answers.push(await ask((target) => guard(new Request(origin + target), echo)))
  return answers.join('\n')
}
