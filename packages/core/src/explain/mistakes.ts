import { decodeLayers } from '../codec/decode.js'
import { encodeComponent } from '../codec/encode.js'
import { encodeUrl } from '../codec/url.js'
import { isNestedUrl } from '../detect/layers.js'
import { pathOf } from '../syntax/target.js'
import type { ValueSpan } from '../syntax/values.js'
import { firstBadEscape } from '../text/escapes.js'
import type { Mistake } from './mistakes/mistake.js'
import { valuesOf } from './values.js'

const WHOLE_URL = /^\/?(?=https?%(?:25)*3A%(?:25)*2F)|^(?=%2F)/i
const ADDRESS = /^[\w.-]+\+[\w.+-]*(?:@|%40)[\w.-]+$/
const HIGH_ESCAPES = /(?:%[89a-f][\da-f])+/gi
const UTF16_ESCAPES = /(?:%u(?!00[0-7])[\da-f]{4})+/gi
/** A lead byte and a continuation: UTF-8 that is broken, not another character set. */
const BROKEN_UTF8 = /%[c-f][\da-f]%[89ab]|%[89]/i

function encodedOnce({ raw, decoded, part }: ValueSpan): string {
  const layers = decodeLayers(decoded)
  const isTwice = layers.length > 1 && (part === 'path' || !isNestedUrl(decoded))
  return isTwice ? encodeComponent(layers.at(-1) as string) : raw
}

const withEscapedPlus = ({ raw, part }: ValueSpan) =>
  part === 'query' && ADDRESS.test(raw) ? raw.replaceAll('+', '%2B') : raw

function fromLatin1(escapes: string): string {
  if (firstBadEscape(escapes) < 0 || BROKEN_UTF8.test(escapes)) return escapes
  // `unescape` reads each escape as one Latin-1 character.
  return encodeComponent(unescape(escapes))
}

function respell(target: string, spell: (value: ValueSpan) => string): string {
  // A value pasted by itself is read as a path.
  if (pathOf(target) === undefined) return respell(`/${target}`, spell).slice(1)
  let fixed = ''
  let copied = 0
  for (const value of valuesOf(target)) {
    fixed += target.slice(copied, value.index) + spell(value)
    copied = value.index + value.raw.length
  }
  return fixed + target.slice(copied)
}

/** The usual mistakes in what was pasted, whatever the policy makes of them. */
export function findMistakes(pasted: string, target: string): Mistake[] {
  if (WHOLE_URL.test(target)) {
    const message =
      'A whole URL was put through encodeURIComponent, which is for one value. Use encodeUrl(url), or build the URL with the uri tag.'
    const layers = decodeLayers(target.replace(WHOLE_URL, ''))
    return [
      { kind: 'whole-url-encoded', message, fixed: encodeUrl(layers.find(isNestedUrl) ?? pasted) },
    ]
  }
  const unencoded = /[^!-~]|%(?![\da-f]{2}|u[\da-f]{4})/i.test(pasted)
  const candidates: Mistake[] = [
    {
      kind: 'encoded-twice',
      message:
        'A value is encoded twice. Keep values raw, and encode each once, as it goes into the URL.',
      fixed: respell(target, encodedOnce),
    },
    {
      kind: 'plus-in-address',
      message:
        'The "+" in what looks like an e-mail address will be read as a space. Write it as %2B: buildQuery({ email }) does.',
      fixed: respell(target, withEscapedPlus),
    },
    {
      kind: 'latin-1',
      message:
        'These escapes look like Latin-1 or %uXXXX, as escape() writes them. Encode UTF-8, with encodeComponent(text).',
      fixed: target
        .replace(HIGH_ESCAPES, fromLatin1)
        .replace(UTF16_ESCAPES, (escapes) => encodeComponent(unescape(escapes))),
    },
  ]
  const mistakes = candidates.filter(({ fixed }) => fixed !== target)
  if (!unencoded) return mistakes
  const message =
    'Some text is not encoded. A browser encodes spaces and non-ASCII as it sends them, but not a "%", and other clients may do neither. Use the uri tag for values, or encodeUrl(url).'
  return [...mistakes, { kind: 'not-encoded', message, fixed: encodeUrl(pasted) }]
}
