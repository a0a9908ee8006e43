import { type Alphabet, NON_ASCII, PATH, QUERY } from '../detect/alphabets.js'
import type { Config } from '../options/compile.js'
import type { Prefix } from '../syntax/prefix.js'

/** Keeps the pattern's backtracking stack small, whatever `limits.targetLength` is. */
const LONGEST = 65_536

const hex = (code: number) => `\\x${code.toString(16).padStart(2, '0')}`

function plainCharacters(alphabet: Alphabet, watched: number, except: string): string {
  let set = ''
  for (let code = 0x21; code < NON_ASCII; code++) {
    const plain = !((alphabet.raw[code] as number) & watched)
    if (plain && !except.includes(String.fromCharCode(code))) set += hex(code)
  }
  return `[${set}]`
}

function prefixPattern(prefix: Prefix, spell: (character: string) => string): string {
  const segments = prefix.map((literal) =>
    literal ? [...literal.spelling].map(spell).join('') : '[^/?]+',
  )
  return `\\/${segments.join('\\/')}(?:[/?]|$)`
}

const exactly = (character: string) => hex(character.charCodeAt(0))
const anyCase = (character: string) =>
  `[${exactly(character.toLowerCase())}${exactly(character.toUpperCase())}]`

/**
 * Builds the test for a target that can have no finding under any override. Most requests end
 * here. The trade: it says no to some targets that are fine, and those are then scanned.
 */
export function compileCleanTest({
  watched,
  guarded,
  targetLength,
}: Config): (target: string) => boolean {
  const otherCase = guarded
    .filter((prefix) => prefix.length > 0)
    .map(
      (prefix) => `(?!(?=${prefixPattern(prefix, anyCase)})(?!${prefixPattern(prefix, exactly)}))`,
    )
  const segment = `\\/(?![./])${plainCharacters(PATH, watched.path, '%/?#;\\')}*`
  const query = `\\?${plainCharacters(QUERY, watched.query, '%')}*`
  // Sticky and without `$`: a mismatch shows in `lastIndex`, with no backtracking.
  const pattern = new RegExp(`${otherCase.join('')}(?:${segment})+(?:${query})?`, 'y')
  const longest = Math.min(targetLength, LONGEST)
  return function isClean(target) {
    if (typeof target !== 'string' || target.length > longest) return false
    pattern.lastIndex = 0
    return pattern.test(target) && pattern.lastIndex === target.length
  }
}
