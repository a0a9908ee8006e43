import { createPolicy, joinUrl, parseContentDisposition, parseQuery } from '@percentguard/core'
import { compileGuardOptions, decide, routesOfList } from '@percentguard/core/internal'
import { build, DEEP } from './shapes.js'
import { compare, head, judged, row } from './timing.js'

const SIZE = 16 * 1024

const SHAPES = {
  'readings: every step applies': [`/t/${DEEP}2e/`, 'a;b/../\\./%3B//', `${DEEP}41#x`],
  'readings: every step, deep throughout': ['/t/', `${DEEP}2e./a;${DEEP}3B\\/../`, '#x'],
  'readings: dot segments': ['/t/', 'a/../', 'admin'],
  'readings: one long segment': [`/t/%5C%3B${DEEP}41`, 'a', ''],
  'readings: slashes': ['/t/../', '/', `${DEEP}41;x`],
  'readings: no dots, so no bound': ['/t/', '%5C%3B//', `${DEEP}41`],
  'readings: a host, and every cut': ['/%2Fx/', 'a', `${DEEP}41%5C%3Bx/b%23c%3Fd`],
  'deep nesting, one value': ['/s?q=%', '25', '41'],
  'deep nesting, many segments': ['/', `${DEEP}41/`, ''],
  'deep nesting, many values': ['/s?', `a=${DEEP}41&`, ''],
  'thousands of parameters, encoded twice': ['/s?', '@=%2541&', ''],
  'thousands of parameters, to rewrite': ['/s?', '%&', ''],
  'thousands of parameters, to redirect': ['/%61?', '%=%&', ''],
  'thousands of segments, to redirect': ['/', '%61/', ''],
  'stray percent signs': ['/s?q=', '%', ''],
  'dots encoded twice': ['/s?q=', '..%252F', ''],
}

const config = compileGuardOptions({ limits: { targetLength: 100 * SIZE } })

/** @param {import('@percentguard/core/internal').ListedRoute[]} list */
const decideWith = (list) => (/** @type {string} */ target) =>
  decide(config, {
    method: 'GET',
    received: target,
    target,
    routes: routesOfList(list),
  })
const ROUTE = { method: 'GET', path: '/p/:name/*' }
const THOUSAND = Array.from({ length: 999 }, (_, at) => ({
  method: 'GET',
  path: `/:lang/r${at}/:id`,
}))

/** @type {[string, (input: string) => unknown, string[]][]} */
const OTHERS = [
  ['odd segments of every kind', decideWith([ROUTE]), ['/', '%2D//', 'a%2Fb.png']],
  ['odd segments, in one value', decideWith([ROUTE]), ['/p/', 'a%2F', '/a']],
  ['odd segments, 1,000 listed routes', decideWith([...THOUSAND, ROUTE]), ['/p/a%2Fb/', 'a/', '']],
  [
    '`parseContentDisposition`, quotes',
    parseContentDisposition,
    ['inline; filename=', '"\\;, ', ''],
  ],
  ['`parseContentDisposition`, parts', parseContentDisposition, ['inline', '; filename ', '']],
  [
    '`parseContentDisposition`, mail words',
    parseContentDisposition,
    ['filename=', '=?utf-8?q?a?= ', ''],
  ],
  ['`joinUrl`', (target) => joinUrl('http://127.0.0.1/api', target), ['/', `a/${DEEP}2e./`, '']],
  ['`parseQuery` in GBK', (query) => parseQuery(query, { charset: 'gbk' }), ['', 'a=%B2%E8&', '']],
]

/** @param {string} name @param {(input: string) => unknown} run @param {string[]} shape */
function reportGrowth(name, run, shape) {
  const sized = (/** @type {number} */ size) => ({ run, inputs: [build(shape, size)] })
  const { baseline, ratio } = compare(sized(10 * SIZE), sized(SIZE), 11)
  row(name, (baseline / 1e6).toFixed(2), `${ratio.toFixed(1)}x`, judged('15x', ratio <= 15))
}

export function run() {
  const policy = createPolicy({
    // It has the most repairs.
    preset: 'canonical',
    guardedPaths: ['/admin', '/t/:tenant/billing'],
    overrides: [
      { prefix: '/s', names: ['pattern'], rules: { query: { 'double-encoding': 'allow' } } },
    ],
    // So that the larger input, and its repair, are scanned and not refused.
    limits: { targetLength: 100 * SIZE },
  })
  head('hostile target', 'ms at 16 KiB', 'ten times the size', 'goal')
  for (const [name, shape] of Object.entries(SHAPES)) reportGrowth(name, policy.inspect, shape)
  for (const other of OTHERS) reportGrowth(...other)
}
