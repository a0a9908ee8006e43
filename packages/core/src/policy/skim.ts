import { LONGEST_QUIET, quietNestedPair, quietTarget } from '../detect/quiet.js'
import type { Config } from '../options/compile.js'
import type { LiteralSegment, Prefix } from '../paths/prefix.js'

/** How much of a target's start can have no finding, under any override. */
export type Skim = (target: string) => number

const literally = (text: string) =>
  text.replace(/\W/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
const anyCase = (letter: string) => `[${literally(letter + letter.toUpperCase())}]`

const exactly = ({ spelling }: LiteralSegment) => literally(spelling)

/** The segment in any case, or one that begins like it and has an escape. */
function alike({ folded: [, decoded] }: LiteralSegment): string {
  const letters = [...decoded].map(anyCase)
  // Decomposed, an accented letter begins with a plain one.
  const first = anyCase(decoded.normalize('NFD').charAt(0))
  return `(?=%|${first})(?:${letters.join('')}|[^/?%]*%[^/?]*)`
}

/** Fails where a quiet path may be another spelling of the prefix. */
function notDisguised(prefix: Prefix): string {
  const pattern = (spell: (literal: LiteralSegment) => string) =>
    `/${prefix.map((literal) => (literal ? spell(literal) : '[^/?]+')).join('/')}(?:[/?]|$)`
  return prefix.length > 0 ? `(?!(?=${pattern(alike)})(?!${pattern(exactly)}))` : ''
}

/**
 * Most requests, escaped ones too, end with this one pattern. The trade: it stops at some text that
 * is fine, and the scanner then goes on from there.
 */
export function compileSkim({ watched, guarded, targetLength, depth }: Config): Skim {
  // Sticky and without `$`: a mismatch shows in `lastIndex`, with no backtracking.
  const quiet = new RegExp(
    guarded.map(notDisguised).join('') + quietTarget(watched.path, watched.query),
    'y',
  )
  const nested = new RegExp(quietNestedPair(watched.query, depth), 'y')
  const longest = Math.min(targetLength, LONGEST_QUIET)

  function skimNested(target: string, from: number): number {
    const mark = target.indexOf('?')
    let stop = from
    while (mark >= 0 && mark < stop && target.startsWith('%25', stop)) {
      nested.lastIndex = Math.max(mark, target.lastIndexOf('&', stop)) + 1
      if (!nested.test(target)) break
      stop = nested.lastIndex
    }
    return stop
  }

  return function skim(target) {
    quiet.lastIndex = 0
    if (target.length > longest || !quiet.test(target)) return 0
    return quiet.lastIndex === target.length ? target.length : skimNested(target, quiet.lastIndex)
  }
}
