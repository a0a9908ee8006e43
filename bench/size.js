import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { head, judged, row } from './timing.js'

export async function run() {
  const entryPoints = [fileURLToPath(import.meta.resolve('@percentguard/core'))]
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  })
  const bytes = gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length
  head('all of core, minified and gzipped', 'goal')
  row(`${bytes} bytes`, judged('12000', bytes < 12_000))
}
