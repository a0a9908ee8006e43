import type { TargetVerdict } from '@percentguard/core'
import { isPlain, pathOf } from '@percentguard/core/internal'
import type { Explanation } from './explain.js'

/** The sentences about a URL. Each is present only where it applies, so a reader just lays them out. */
export interface Wording {
  /** Reads as `${action}: ${text} ${url}`. The `url` is the user's text, and may hold controls. */
  readonly verdict: {
    readonly action: TargetVerdict['action']
    readonly text: string
    readonly url?: string
  }
  /** Under the verdict, for a path that goes on and is not plain. */
  readonly caution?: string
  /** Under the findings, if one of them is only reported. */
  readonly onlyReported?: string
  /** In the place of `canonical`. */
  readonly noCanonical?: string
  /** In the place of `mended`, if there are mistakes. */
  readonly noMended?: string
  /** In the place of `overrides`, for a URL that does not pass. */
  readonly noOverride?: string
  /** Above `overrides`. */
  readonly attack?: string
}

type Facts = Omit<Explanation, 'wording'>

function verdictOf(facts: Facts): Wording['verdict'] {
  const { action, wouldBe, code, target, location, rejectionStatus } = facts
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
  const { wouldBe, target, findings, canonical, mistakes, mended, overrides } = facts
  const goesOn = wouldBe === 'allow' || wouldBe === 'rewrite'
  return {
    verdict: verdictOf(facts),
    ...(goesOn &&
      !isPlain(pathOf(target) ?? '/') && {
        caution:
          'The path is not in its plain spelling. This check sees neither router nor files, so the guard may still redirect or reject it.',
      }),
    ...(findings.some(({ action }) => action === 'report') && {
      onlyReported: 'A finding marked "report" refuses nothing. A correct URL can have one.',
    }),
    ...(canonical === null && { noCanonical: 'None, until the findings are mended.' }),
    ...(mistakes.length > 0 &&
      mended === undefined && {
        noMended: 'No whole URL is offered: a part of it is unknown, or it would still not pass.',
      }),
    ...(wouldBe !== 'allow' &&
      overrides.length === 0 && {
        noOverride: 'No narrow override allows this. Change the client that sends it.',
      }),
    ...(facts.looksLikeAnAttack &&
      overrides.length > 0 && {
        attack: 'Attacks are spelled like this. Allow it only if you know the client.',
      }),
  }
}
