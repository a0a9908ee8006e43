// What the worst input costs, beside an ordinary one of the same size.
import { brotliCompressSync } from 'node:zlib'
import { createPolicy } from '@percentguard/core'
import percentGuard from '@percentguard/fastify'
import Fastify from 'fastify'
import { build, DEEP } from './shapes.js'
import { compare, head, judged, median, row } from './timing.js'

const ORDINARY = ['', 'field@=green+tea+%26+caf%C3%A9&', '']

/** Each fills a query and a form. */
const SHAPES = {
  'many faults in each pair': ['', '&%+/%E9%%%CC%81%=', ''],
  'many faults, many names': ['', '&@%+/%E9%%%CC%81%=', ''],
  'tiny pairs': ['', '%&', ''],
  'tiny pairs, and one that is not UTF-8': ['%E9&', '%=%&', '%25'],
  'tiny pairs that decode to a percent sign': ['%&', '%25&', ''],
  'pairs encoded twice': ['%&', '%2541&', ''],
  'pairs with a dot encoded twice': ['%&', '%252e.a&', ''],
  'pairs encoded eight times': ['%&', `${DEEP}41&`, ''],
  'pairs that a repair makes deeper': ['', '%%341&', ''],
  'one value of stray percent signs': ['q=', '%', ''],
  'one value, deep throughout': ['q=%', `${DEEP}41`, ''],
  'one deep value of stray percent signs': [`q=${DEEP}41`, '%', `${DEEP}41`],
  'one deep value that is not UTF-8': [`q=${DEEP}41`, '%E9', `${DEEP}41%`],
  'one deep value of plus signs': [`q=${DEEP}41`, '+', '%'],
  'one value that ends too deep': ['q=', '%', `${DEEP}2541`],
  'one name of plus signs': ['', '+', '%=a'],
  'one deep value of dots': [`q=${DEEP}41`, '/..', '%'],
}

export async function run() {
  const { inspect, inspectForm } = createPolicy()
  /** @param {(input: string) => unknown} work @param {string} start @param {string[]} shape @param {number} size @param {number} goal */
  const cells = (work, start, shape, size, goal) => {
    const { ratio } = compare(
      { run: work, inputs: [build([start + shape[0], ...shape.slice(1)], size)] },
      { run: (text) => new URLSearchParams(text), inputs: [build(ORDINARY, size)] },
      11,
    )
    return [ratio.toFixed(1), judged(String(goal), ratio <= goal)]
  }
  head('beside `URLSearchParams` on an ordinary form', '1 MiB form', 'goal', '16 KiB query', 'goal')
  for (const [name, shape] of Object.entries(SHAPES))
    row(
      name,
      ...cells(inspectForm, '', shape, 2 ** 20, 3),
      ...cells(inspect, '/s?', shape, 2 ** 14, 6),
    )
  await compressedForm()
}

/** A few bytes that would inflate to a megabyte, sent to an app that inflates nothing. */
async function compressedForm() {
  const type = 'application/x-www-form-urlencoded'
  const app = Fastify()
  await app.register(percentGuard, { onVerdict() {} })
  app.addContentTypeParser(type, { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, Object.fromEntries(new URLSearchParams(body.toString()))),
  )
  app.post('/', () => 'ok')
  const packed = brotliCompressSync(build(SHAPES['many faults in each pair'], 1e6))
  /** @param {Buffer | string} payload @param {Record<string, string>} headers */
  const time = async (payload, headers) => {
    const start = performance.now()
    for (let n = 0; n < 100; n++)
      await app.inject({
        method: 'POST',
        url: '/',
        payload,
        headers: { 'content-type': type, ...headers },
      })
    return performance.now() - start
  }
  const ratios = []
  for (let round = 0; round < 21; round++) {
    const plain = await time(build(ORDINARY, 64), {})
    ratios.push((await time(packed, { 'content-encoding': 'br' })) / plain)
  }
  await app.close()
  const ratio = median(ratios)
  head("beside a plain form's request, on Fastify", 'ratio', 'goal')
  row(
    `a brotli form of ${packed.length} bytes, and no decompressor`,
    ratio.toFixed(1),
    judged('3', ratio <= 3),
  )
}
