import { readFileSync } from 'node:fs'
import { canonicalize, checkRedirect, contentDisposition, createPolicy } from '@percentguard/core'
import { create as createDisposition } from 'content-disposition'
import encodeurl from 'encodeurl'
import fastUri from 'fast-uri'
import { compare, head, judged, row } from './timing.js'

/** @typedef {(input: string) => unknown} Work */

const corpus = JSON.parse(readFileSync(new URL('corpus.json', import.meta.url), 'utf8'))
const guardedPaths = ['/admin', '/t/:tenant/billing']
const guarded = createPolicy({ guardedPaths })
const overridden = createPolicy({
  guardedPaths,
  overrides: Array.from({ length: 50 }, (_, n) => ({
    prefix: `/api/v${n}`,
    rules: { path: { 'encoded-separator': 'reject' } },
  })),
})
const GET = { method: 'GET' }
const SITE = { origin: 'https://app.example.com', allow: ['https://*.example.com'] }

/** @type {Work} */
const inspect = (target) => guarded.inspect(target, GET)
/** @type {Work} */
const decodeInTry = (target) => {
  try {
    return decodeURIComponent(target)
  } catch (error) {
    return error
  }
}

/** @param {string} work @param {string} beside @param {number} goal @param {ReturnType<typeof compare>} result */
function report(work, beside, goal, { subject, baseline, ratio }) {
  row(
    work,
    subject.toFixed(0),
    beside,
    baseline.toFixed(0),
    ratio.toFixed(2),
    judged(goal === Infinity ? 'none' : String(goal), ratio <= goal),
  )
}

export function run() {
  head('work', 'ns', 'beside', 'ns', 'ratio', 'goal')
  for (const [name, goal] of Object.entries({
    clean: 0.3,
    escaped: 1,
    oauth: 2,
    long: 2,
    chinese: 2,
    rejected: 2,
    reported: 2,
  })) {
    // One whole, flat string is the parser's fastest input: with a base it would parse twice.
    const urls = JSON.parse(
      JSON.stringify(
        corpus[name].map((/** @type {string} */ target) => `http://localhost${target}`),
      ),
    )
    const result = compare(
      { run: inspect, inputs: corpus[name] },
      { run: (url) => new URL(url), inputs: urls },
    )
    report(`\`inspect\`, ${name}`, '`new URL()`', goal, result)
  }

  /** @type {[string, Work, string, Work, string[], number][]} */
  const pairs = [
    [
      '`inspect`, malformed',
      inspect,
      '`decodeURIComponent` in a `try`',
      decodeInTry,
      corpus.malformed,
      0.25,
    ],
    [
      '`inspect`, clean, 50 overrides',
      (target) => overridden.inspect(target, GET),
      'no overrides',
      inspect,
      corpus.clean,
      1.5,
    ],
    [
      '`canonicalize`',
      canonicalize,
      "fast-uri's `normalize`",
      (target) => fastUri.normalize(target),
      [...corpus.clean, ...corpus.escaped, ...corpus.noncanonical],
      0.2,
    ],
    [
      '`checkRedirect`, local',
      (target) => checkRedirect(target),
      'encodeurl',
      encodeurl,
      corpus.redirects,
      1,
    ],
    [
      '`checkRedirect`, local, with lists',
      (target) => checkRedirect(target, SITE),
      'encodeurl',
      encodeurl,
      corpus.redirects,
      1,
    ],
    [
      '`contentDisposition`, ASCII',
      (name) => contentDisposition(name),
      'content-disposition',
      (name) => createDisposition(name),
      corpus.filenames,
      1,
    ],
    [
      '`inspectCookies`',
      (header) => guarded.inspectCookies(header),
      '`decodeURIComponent`',
      decodeInTry,
      corpus.cookies,
      1,
    ],
    // Off the fast paths, with no goal: what the rarer inputs cost.
    [
      '`canonicalize`, none canonical',
      canonicalize,
      "fast-uri's `normalize`",
      (target) => fastUri.normalize(target),
      corpus.noncanonical,
      Infinity,
    ],
    [
      '`checkRedirect`, absolute',
      (target) => checkRedirect(target, SITE),
      'encodeurl',
      encodeurl,
      corpus.absoluteRedirects,
      Infinity,
    ],
    [
      '`contentDisposition`, not ASCII',
      (name) => contentDisposition(name),
      'content-disposition',
      (name) => createDisposition(name),
      corpus.otherFilenames,
      Infinity,
    ],
  ]
  for (const [work, subject, beside, baseline, inputs, goal] of pairs) {
    report(work, beside, goal, compare({ run: subject, inputs }, { run: baseline, inputs }))
  }
}
