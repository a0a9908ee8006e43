import 'reflect-metadata'
import { All, Controller, Get, Module, Req, Res } from '@nestjs/common'
import { NestFactory } from '@nestjs/core'
import { FastifyAdapter } from '@nestjs/platform-fastify'
import * as forExpress from '@percentguard/express'
import * as forFastify from '@percentguard/fastify'
import express from 'express'
import { expect, onTestFinished, test } from 'vitest'
import { form, sendHttp1 } from '../support/client.js'
import { runRecipe } from '../support/samples.js'
import { captureWarnings } from '../support/warnings.js'

// Decorators by hand, so that the tests need no compiler flag.
class Items {
  show({ params, query, body, rawBody }) {
    return { name: params.name, query, body, raw: rawBody?.toString() }
  }
}
Req()(Items.prototype, 'show', 0)
All(':name')(Items.prototype, 'show', Object.getOwnPropertyDescriptor(Items.prototype, 'show'))
Controller('items')(Items)

class Admin {
  show() {
    return 'secret'
  }
}
All('*')(Admin.prototype, 'show', Object.getOwnPropertyDescriptor(Admin.prototype, 'show'))
Controller('my-admin')(Admin)

const seenByMiddleware = []
class AppModule {
  configure(consumer) {
    const record = (req, _res, next) => {
      seenByMiddleware.push(req.originalUrl)
      next()
    }
    consumer.apply(record).forRoutes(Items)
    consumer.apply((_req, res) => res.writeHead(401).end()).forRoutes(Admin)
  }
}
Module({ controllers: [Items, Admin] })(AppModule)

const factory = (options) => ({
  create: (module, adapter) =>
    NestFactory.create(module, ...(adapter ? [adapter] : []), { logger: false, ...options }),
})

async function serve({ app }) {
  await app.listen(0, '127.0.0.1')
  onTestFinished(() => app.close())
  return (target, request) => sendHttp1(app.getHttpServer().address().port, target, request)
}

test.each([
  ['Express', 'NestFactory.create(AppModule)', forExpress],
  ['Fastify', 'FastifyAdapter', forFastify],
])('the recipe for Nest on %s', async (_, text, { percentGuard, verifyForm }) => {
  const send = await serve(
    await runRecipe(text, {
      NestFactory: factory(),
      AppModule,
      FastifyAdapter,
      express,
      percentGuard,
      verifyForm,
    }),
  )
  seenByMiddleware.length = 0
  expect(await send('/items/%zz')).toMatchObject({
    status: 400,
    json: { code: 'malformed-escape' },
  })
  expect((await send('/my%2Dadmin/a')).status).toBe(400)
  expect((await send('/my-admin/a')).status).toBe(401)
  expect((await send('/items/%61')).status).toBe(400)
  expect(seenByMiddleware).toEqual([])
  expect((await send('/items/100%25?q=a%20b%')).json).toMatchObject({
    name: '100%',
    query: { q: 'a b%' },
  })
  expect(seenByMiddleware).toHaveLength(1)
  expect((await send('/items/a', form('a=b+c'))).json.body).toEqual({ a: 'b c' })
  expect(await send('/items/a', form('a=%00'))).toMatchObject({
    status: 400,
    json: { code: 'null-byte' },
  })
})

test.each([
  ['Express', 'NestFactory.create(AppModule)', forExpress],
  ['Fastify', 'FastifyAdapter', forFastify],
])(
  'on %s, Nest sees the letter case of its own routes',
  async (_, text, { percentGuard, verifyForm }) => {
    class Users {
      show({ params, originalUrl }) {
        return [originalUrl, params.name]
      }
    }
    Req()(Users.prototype, 'show', 0)
    Get(':name')(Users.prototype, 'show', Object.getOwnPropertyDescriptor(Users.prototype, 'show'))
    Controller('users')(Users)
    class AppModule {}
    Module({ controllers: [Users] })(AppModule)
    class Lenient extends FastifyAdapter {
      constructor() {
        super({ routerOptions: { caseSensitive: false } })
      }
    }
    const given = { NestFactory: factory(), AppModule, FastifyAdapter: Lenient, express }
    const { app } = await runRecipe(text, { ...given, percentGuard, verifyForm })
    const send = await serve({ app: app.setGlobalPrefix('api') })
    expect((await send('/API/Users/Users')).json.code).toBe('letter-case')
    expect((await send('/api/users/Users')).json).toEqual(['/api/users/Users', 'Users'])
  },
)

test('a verify that stores the raw body keeps it, and judges the form', async () => {
  const { percentGuard, verifyForm } = forExpress
  const NestFactory = factory({ rawBody: true })
  const app = (await NestFactory.create(AppModule)).use(percentGuard())
  const verify = (req, res, rawBody, charset) =>
    verifyForm(Object.assign(req, { rawBody }), res, rawBody, charset)
  const checked = await serve({ app: app.use(express.urlencoded({ extended: true, verify })) })
  expect((await checked('/items/a', form('a=b+c'))).json.raw).toBe('a=b+c')
  expect((await checked('/items/a', form('a=%00'))).json.code).toBe('null-byte')
})

test('as Nest middleware, it guards what it sees and warns once', async () => {
  const warnings = captureWarnings()
  class Guarded {
    configure(consumer) {
      consumer.apply(forExpress.percentGuard()).forRoutes('*')
    }
  }
  Module({ controllers: [Items] })(Guarded)
  const send = await serve({ app: await factory().create(Guarded) })
  expect((await send('/items/100%25')).json.name).toBe('100%')
  expect((await send('/items/a%00')).json.code).toBe('null-byte')
  expect(warnings).toEqual([expect.stringContaining('at the root')])
})

test('safeRedirect on Fastify redirects, although Nest has set a status', async () => {
  class Login {
    done(reply) {
      reply.safeRedirect('/cart')
    }
  }
  Res()(Login.prototype, 'done', 0)
  All()(Login.prototype, 'done', Object.getOwnPropertyDescriptor(Login.prototype, 'done'))
  Controller('login')(Login)
  class AppModule {}
  Module({ controllers: [Login] })(AppModule)
  const { percentGuard } = forFastify
  const given = { NestFactory: factory(), AppModule, FastifyAdapter, percentGuard }
  const send = await serve(await runRecipe('FastifyAdapter', given))
  expect(await send('/login')).toMatchObject({ status: 302, headers: { location: '/cart' } })
})
