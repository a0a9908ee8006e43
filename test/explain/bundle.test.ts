import { build } from 'esbuild'
import { expect, test } from 'vitest'

const SIGN_OF_EXPLAIN = 'function* spellingsOf('

async function allLoadedBy(entry) {
  const { outputFiles } = await build({
    entryPoints: [`dist/esm/${entry}.js`],
    bundle: true,
    treeShaking: false,
    ignoreAnnotations: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    write: false,
  })
  return outputFiles[0].text
}

test('the command loads the code of explain, and no adapter does', async () => {
  expect(await allLoadedBy('main')).toContain(SIGN_OF_EXPLAIN)
  for (const entry of ['core', 'express', 'koa', 'fastify', 'fetch', 'node'])
    expect(await allLoadedBy(entry)).not.toContain(SIGN_OF_EXPLAIN)
})
