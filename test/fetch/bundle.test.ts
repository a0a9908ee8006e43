import { runInNewContext } from 'node:vm'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

test.each(['packages/fetch/dist/esm/index.js', 'dist/esm/fetch.js'])(
  "%s bundles with no import left, and runs without Node's globals",
  async (entry) => {
    const { outputFiles, metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      platform: 'neutral',
      format: 'iife',
      globalName: 'bundled',
      external: ['node:*'],
      metafile: true,
      write: false,
    })
    expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([])
    const web = { Request, Response, URL, URLSearchParams, TextDecoder, TextEncoder }
    const guard = runInNewContext(
      `${outputFiles[0].text}\nbundled.percentGuard({ preset: 'canonical' })`,
      web,
    )
    const response = await guard(new Request('http://localhost/%61bout'), () => new Response())
    expect([response.status, response.headers.get('location')]).toEqual([308, '/about'])
  },
)
