import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { head, row } from './timing.js'

/** @param {string} names */
async function gzippedSize(names) {
  const stdin = {
    contents: `export ${names} from '@percentguard/core'`,
    resolveDir: fileURLToPath(new URL('.', import.meta.url)),
  }
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  })
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length
}

export async function run() {
  head('import from core', 'bytes, minified and gzipped')
  for (const names of [
    '*',
    '{ createPolicy }',
    '{ checkRedirect, contentDisposition, uri }',
    '{ encodeComponent }',
  ]) {
    const bytes = await gzippedSize(names)
    row(`\`${names}\``, bytes)
  }
}
