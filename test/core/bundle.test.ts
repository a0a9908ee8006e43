// A bundler keeps only what is imported from the built packages.
import { build } from 'esbuild'
import { expect, test } from 'vitest'

test.each(['./dist/esm/core.js', './packages/core/dist/esm/index.js'])(
  'encodeComponent alone from %s is at most 2 kB, and works',
  async (entry) => {
    const stdin = {
      contents: `export { encodeComponent } from '${entry}'`,
      resolveDir: process.cwd(),
    }
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
    })
    const [{ text }] = outputFiles
    expect(text.length).toBeLessThanOrEqual(2000)
    const { encodeComponent } = await import(`data:text/javascript,${encodeURIComponent(text)}`)
    expect(encodeComponent('a (b)')).toBe('a%20%28b%29')
  },
)
