import type { Part, TargetVerdict } from '@percentguard/core'
import type { Remedy } from './allowing.js'
import type { OddPath } from './judge.js'
import type { Advice } from './mistakes/find.js'
import type { NoVerdict } from './schemes.js'

/** All that there is to say about one URL, as plain data. */
export interface Explanation
  extends Omit<TargetVerdict, 'action' | 'wouldBe'>,
    Advice,
    Omit<Remedy, 'instead'> {
  /** Both are `null` with `noVerdict`. */
  readonly action: TargetVerdict['action'] | null
  readonly wouldBe: TargetVerdict['wouldBe'] | null
  /** For a text that stands for no request to a web server. */
  readonly noVerdict?: NoVerdict
  /** The target that was judged, into which each `index` counts. */
  readonly received: string
  readonly method: string
  /** For a redirect: `target` with the base path before it. */
  readonly location?: string
  readonly parts: {
    readonly origin?: string
    readonly path: string
    readonly query?: string
    readonly fragment?: string
  }
  readonly values: readonly {
    readonly part: Part
    readonly name?: string
    readonly index: number
    readonly layers: readonly string[]
  }[]
  /** `null` for a target that has a bad escape, and with `noVerdict`. */
  readonly canonical: string | null
  /** How it read what could be read in another way. These may quote the user's text. */
  readonly assumptions: readonly string[]
  /** For a path with an odd segment, such as an encoded slash. */
  readonly oddPath?: Omit<OddPath, 'entry'> & {
    /** The guard's action if no route takes the segment. */
    readonly withoutRoute?: TargetVerdict['action']
  }
  readonly looksLikeAnAttack: boolean
  readonly wording: Wording
}

/** The sentences about a URL. Each is present only where it applies, so a reader just lays them out. */
export interface Wording {
  /** Reads as `${action}: ${text} ${url}`. The `url` is the user's text, and may hold controls. */
  readonly verdict: {
    /** With `noVerdict` there is none, and `text` is whole sentences. */
    readonly action?: TargetVerdict['action']
    readonly text: string
    readonly url?: string
  }
  /** Under the verdict, for what depends on the app's routes. */
  readonly caution?: string
  /** Under the findings, if one of them is only reported. */
  readonly onlyReported?: string
  /** In the place of `canonical`. */
  readonly noCanonical?: string
  /** In the place of `mended`, if there are mistakes. */
  readonly noMended?: string
  /** In the place of `overrides` and `allowEncodedSlashes`, for a URL that does not pass. */
  readonly noOverride?: string
  /** After `noOverride`: the page of the manual that says why. */
  readonly manual?: string
  /** Above `overrides`. */
  readonly attack?: string
}
