import type { TargetVerdict } from '@percentguard/core'
import type { Explanation } from './explain.js'

/** The sentences about a URL. Each is present only where it applies, so a reader just lays them out. */
export interface Wording {
  /** Reads as `${action}: ${text} ${url}`. The `url` is the user's text, and may hold controls. */
  readonly verdict: {
    readonly action: TargetVerdict['action']
    readonly text: string
    readonly url?: string
  }
  /** Under the verdict, for a path with an odd segment. */
  readonly caution?: string
  /** Under the findings, if one of them is only reported. */
  readonly onlyReported?: string
  /** In the place of `canonical`. */
  readonly noCanonical?: string
  /** In the place of `mended`, if there are mistakes. */
  readonly noMended?: string
  /** In the place of `overrides` and `allowEncodedSlashes`, for a URL that does not pass. */
  readonly noOverride?: string
  /** Above `overrides`. */
  readonly attack?: string
}

type Facts = Omit<Explanation, 'wording'>

const THE_APP_CHECKS =
  'That value is for the app to check. If a check on the path lies inside it, list that in guardedPaths.'
const IF_IT_GOES_ON = {
  'taken-by-route': `A route in your options takes the odd segment as a value. ${THE_APP_CHECKS}`,
  'taken-by-entry': `Your allowEncodedSlashes or an override takes the odd segment as a value. ${THE_APP_CHECKS}`,
  unchecked:
    'Nothing takes the odd segment as a value, but your options do not refuse such a path. It may get past a check.',
  refused: undefined,
}
const UNLESS_ROUTED =
  'A route takes it with a parameter that has fixed text before it, as in /packages/:name. This check cannot see your routes.'

function cautionOf({ oddPath, wouldBe }: Facts): string | undefined {
  if (oddPath?.routeCouldTake) return UNLESS_ROUTED
  const goesOn = wouldBe === 'allow' || wouldBe === 'rewrite'
  return oddPath && goesOn ? IF_IT_GOES_ON[oddPath.status] : undefined
}

function verdictOf(facts: Facts): Wording['verdict'] {
  const { action, wouldBe, code, target, location, rejectionStatus } = facts
  const withoutRoute = facts.oddPath?.withoutRoute
  if (withoutRoute) {
    const otherwise = withoutRoute === 'reject' ? 'a 400' : 'a 308 to its plain spelling'
    return { action, text: `only if a route takes the odd segment; otherwise ${otherwise}` }
  }
  if (action !== wouldBe)
    return { action, text: `in report mode; enforced, it would ${wouldBe} (${code})` }
  const outcomes = {
    allow: { text: 'the request goes on unchanged' },
    rewrite: { text: 'the app sees', url: target },
    redirect: { text: '308 to', url: location },
    reject: { text: `${rejectionStatus} ${code}` },
  }
  return { action, ...outcomes[action] }
}

export function wordingOf(facts: Facts): Wording {
  const { wouldBe, findings, canonical, mistakes, mended, overrides, allowEncodedSlashes } = facts
  const caution = cautionOf(facts)
  return {
    verdict: verdictOf(facts),
    ...(caution && { caution }),
    ...(findings.some(({ action }) => action === 'report') && {
      onlyReported: 'A finding marked "report" refuses nothing. A correct URL can have one.',
    }),
    ...(canonical === null && { noCanonical: 'None, until the findings are mended.' }),
    ...(mistakes.length > 0 &&
      mended === undefined && {
        noMended: 'No whole URL is offered: a part of it is unknown, or it would still not pass.',
      }),
    ...(wouldBe !== 'allow' &&
      overrides.length + allowEncodedSlashes.length === 0 && {
        noOverride: 'No narrow override or entry allows this. Change the client that sends it.',
      }),
    ...(facts.looksLikeAnAttack &&
      overrides.length > 0 && {
        attack: 'Attacks are spelled like this. Allow it only if you know the client.',
      }),
  }
}
