import { readFileSync } from 'node:fs'
import { canonicalize, checkRedirect, contentDisposition, createPolicy } from '@percentguard/core'
import { create as createDisposition } from 'content-disposition'
import encodeurl from 'encodeurl'
import fastUri from 'fast-uri'
import { compare, head, judged, row } from './timing.js'

/** @typedef {(input: string) => unknown} Work */

const corpus = JSON.parse(readFileSync(new URL('corpus.json', import.meta.url), 'utf8'))
const byDefault = createPolicy()
const guarded = createPolicy({ guardedPaths: ['/admin', '/t/:tenant/billing'] })
const GET = { method: 'GET' }
const SITE = { origin: 'https://app.example.com', allow: ['https://*.example.com'] }

/** The most time that some work may take, as a share of its baseline's. The rest has no goal. */
const GOALS = new Map([
  ['`inspect`, clean', 0.4],
  ['`inspect`, clean, with `guardedPaths`', 0.4],
  ['`inspect`, escaped', 1.5],
  ['`inspect`, escaped, with `guardedPaths`', 1.5],
  ['`canonicalize`', 0.5],
])

/** @param {string} work @param {string} beside @param {ReturnType<typeof compare>} result */
function report(work, beside, { subject, baseline, ratio }) {
  const goal = GOALS.get(work)
  row(
    work,
    subject.toFixed(0),
    beside,
    baseline.toFixed(0),
    ratio.toFixed(2),
    goal ? judged(String(goal), ratio <= goal) : '',
  )
}

export function run() {
  head('work', 'ns', 'beside', 'ns', 'ratio', 'goal')
  for (const name of [
    'clean',
    'escaped',
    'oauth',
    'long',
    'chinese',
    'malformed',
    'rejected',
    'reported',
  ]) {
    // One whole, flat string is the parser's fastest input: with a base it would parse twice.
    const urls = JSON.parse(
      JSON.stringify(
        corpus[name].map((/** @type {string} */ target) => `http://localhost${target}`),
      ),
    )
    for (const policy of [byDefault, guarded]) {
      const result = compare(
        { run: (target) => policy.inspect(target, GET), inputs: corpus[name] },
        { run: (url) => new URL(url), inputs: urls },
      )
      const options = policy === guarded ? ', with `guardedPaths`' : ''
      report(`\`inspect\`, ${name}${options}`, '`new URL()`', result)
    }
  }

  /** @type {Work} */
  const normalize = (target) => fastUri.normalize(target)
  /** @type {[string, Work, string, Work, string[]][]} */
  const pairs = [
    [
      '`canonicalize`',
      canonicalize,
      "fast-uri's `normalize`",
      normalize,
      [...corpus.clean, ...corpus.escaped, ...corpus.noncanonical],
    ],
    [
      '`canonicalize`, none canonical',
      canonicalize,
      "fast-uri's `normalize`",
      normalize,
      corpus.noncanonical,
    ],
    [
      '`inspectCookies`',
      (header) => guarded.inspectCookies(header),
      '`decodeURIComponent`',
      decodeURIComponent,
      corpus.cookies,
    ],
    [
      '`checkRedirect`, local',
      (target) => checkRedirect(target),
      'encodeurl',
      encodeurl,
      corpus.redirects,
    ],
    [
      '`checkRedirect`, absolute',
      (target) => checkRedirect(target, SITE),
      'encodeurl',
      encodeurl,
      corpus.absoluteRedirects,
    ],
    [
      '`contentDisposition`, ASCII',
      (name) => contentDisposition(name),
      'content-disposition',
      (name) => createDisposition(name),
      corpus.filenames,
    ],
    [
      '`contentDisposition`, not ASCII',
      (name) => contentDisposition(name),
      'content-disposition',
      (name) => createDisposition(name),
      corpus.otherFilenames,
    ],
  ]
  for (const [work, subject, beside, baseline, inputs] of pairs) {
    report(work, beside, compare({ run: subject, inputs }, { run: baseline, inputs }))
  }
}
