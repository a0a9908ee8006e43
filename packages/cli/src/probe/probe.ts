import { type Spelling, spellingsOf } from '@percentguard/explain'
import { plural } from '../io/terminal.js'
import { Client, Stop } from './client.js'
import type { ProbeInput } from './input.js'
import { DOUBTS, Judge, type Outcome, PASS_EXPECT } from './judge.js'
import { Site } from './site.js'

const AT_A_TIME = 4
/** The URL itself is asked for again after this many spellings, and at the end. */
const RECHECK_AFTER = 20
/** Public prefixes are also tried below this many segments of the path. */
const MOUNT_DEPTH = 2

/** Prefixes that a login on the whole site often leaves out. */
const USUAL_PUBLIC = [
  '/public',
  '/static',
  '/assets',
  '/css',
  '/js',
  '/images',
  '/img',
  '/login',
  '/auth',
  '/api/auth',
  '/api/public',
  '/health',
  '/.well-known',
  '/favicon.ico',
  // For a login that leaves out every path with `.css` in it.
  '/a.css',
]

/** Where a router with its own public prefixes may be mounted: `/a` and `/a/b`, for `/a/b/c/d`. */
function likelyMountsOf({ pathname }: URL): string[] {
  const folders = pathname.replace(/\/$/, '').split('/').slice(1, -1).slice(0, MOUNT_DEPTH)
  return folders.map((_, at) => `/${folders.slice(0, at + 1).join('/')}`)
}

function triedPublic(prefixes: readonly string[], mounts: readonly string[]): string {
  const places = ['at the root', ...mounts.map((mount) => `below ${mount}`)]
  const where = new Intl.ListFormat('en-GB').format(places)
  return `It tried, ${where}, to climb out of these public prefixes: ${prefixes.join(' ')}. Name others with --public.`
}

const NO_PROOF = [
  'That is no proof for other paths, other methods or other spellings.',
  'Check that the URL exists: for a mistyped one, nothing could leak.',
]
const UNCONFIRMED =
  'No answer held the text of --expect, so nothing confirms it. Check that the protected page has it, in the same letter case.'
const SEEN = `They got a page that a made-up name does not get. It could be a notice, like "Your session has ended". ${PASS_EXPECT} to settle it.`
const NOT_FOUND =
  'the URL answers 404, as a made-up name does, so it may be mistyped. If your check answers 404, no spelling was seen to get past it'

export interface Leak extends Pick<Spelling, 'target' | 'kinds'> {
  readonly status: number
}

export interface Doubt {
  /** It follows the word "because". */
  readonly reason: string
  /** The spellings that it is about. It has none if it is about the whole probe. */
  readonly targets: readonly string[]
}

export interface ProbeResult {
  readonly verdict: 'refused' | 'leaks' | 'unknown'
  /** The status with which the URL itself is refused. */
  readonly refusal: number | undefined
  /** The start of the path that the check was seen to test, with `:name` for its ids. */
  readonly checkedPrefix: string
  readonly tried: number
  /** The likeliest spelling first. */
  readonly leaks: readonly Leak[]
  /** Each one rules out the verdict `refused`. */
  readonly doubts: readonly Doubt[]
  /** What the verdict takes on trust. */
  readonly notes: readonly string[]
  readonly serverErrors: Readonly<Record<string, number>>
}

type Trial = Pick<Spelling, 'target' | 'kinds'> & { outcome?: Outcome }

/** Asks a site for one protected path in many spellings. */
export async function runProbe(
  input: ProbeInput,
  onProgress: (requests: number) => void,
): Promise<ProbeResult> {
  const { url, expect } = input
  const client = new Client(input)
  const site = new Site(client, url)
  const mounts = likelyMountsOf(url)
  const trials: Trial[] = []
  let refusal: number | undefined
  let checkedPrefix = ''
  let publicPrefixes: readonly string[] = []
  let stopped: string | undefined

  function stop(error: unknown): void {
    if (!(error instanceof Stop)) throw error
    stopped ??= error.message
  }

  async function work(
    spellings: Iterator<Spelling>,
    judge: Judge,
    recheck: () => Promise<void>,
  ): Promise<void> {
    while (!stopped) {
      const { done, value: spelling } = spellings.next()
      // Each single change must be tried. There are too many pairs for that.
      if (done || (spelling.isPair && !client.hasRoom)) return
      const trial: Trial = { target: site.targetOf(spelling.target), kinds: spelling.kinds }
      const rank = trials.push(trial)
      trial.outcome = await judge.outcomeOf(spelling)
      if (rank % RECHECK_AFTER === 0) await recheck()
      onProgress(client.requests)
    }
  }

  try {
    const reply = await site.getRefusal(expect)
    refusal = reply.status
    const judge = new Judge(site, reply, expect, url)
    const recheck = await site.watch(reply)
    checkedPrefix = await judge.findCheck()
    const login = site.loginPathOf(reply)
    publicPrefixes = [
      ...new Set([...input.publicPrefixes, ...(login ? [login] : []), ...USUAL_PUBLIC]),
    ]
    const spellings = spellingsOf(url.pathname, url.origin, publicPrefixes, mounts)
    await Promise.all(
      Array.from({ length: AT_A_TIME }, () => work(spellings, judge, recheck).catch(stop)),
    )
    const hasLeak = trials.some(({ outcome }) => outcome?.is === 'leak')
    if (!stopped && !hasLeak && (await judge.mayNotExist())) stopped = NOT_FOUND
    if (!stopped) await recheck()
  } catch (error) {
    stop(error)
  }

  const leaks = trials.flatMap(({ outcome, ...spelling }) =>
    outcome?.is === 'leak' ? [{ ...spelling, status: outcome.status }] : [],
  )
  const doubts = [...(stopped ? [{ reason: stopped, targets: [] }] : []), ...doubtsIn(trials)]
  const verdict = leaks.length > 0 ? 'leaks' : doubts.length > 0 ? 'unknown' : 'refused'
  const [ifRefused, ifLeaks] = expect === undefined ? [[], [SEEN]] : [[UNCONFIRMED], []]
  return {
    verdict,
    refusal,
    checkedPrefix,
    tried: trials.filter(({ outcome }) => outcome).length,
    leaks,
    doubts,
    notes: {
      refused: [triedPublic(publicPrefixes, mounts), ...NO_PROOF, ...ifRefused],
      leaks: ifLeaks,
      unknown: [],
    }[verdict],
    serverErrors: client.serverErrors,
  }
}

function doubtsIn(trials: readonly Trial[]): Doubt[] {
  return Object.entries(DOUBTS).flatMap(([why, words]) => {
    const targets = trials
      .filter(({ outcome }) => outcome?.is === 'doubt' && outcome.why === why)
      .map(({ target }) => target)
    const reason = `${plural(targets.length, 'spelling')} ${words}`
    return targets.length > 0 ? [{ reason, targets }] : []
  })
}
