import { percentGuard } from '@percentguard/fastify'

export default async function app(fastify, _options) {
  await fastify.register(percentGuard)
  fastify.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/admin')) return reply.code(401).send()
  })
  fastify.get('/admin/users', async () => 'secret')
  fastify.get('/items/:name', async (request) => request.params)
}
