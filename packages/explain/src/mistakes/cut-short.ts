import { decode } from '@percentguard/core/internal'
import { checkWithoutMend } from './check.js'
import { NON_ASCII } from './map-values.js'

/**
 * What is left of a character once all whole ones are decoded. A first byte by itself is more often
 * Latin-1, as in `caf%E9`, so it counts only after UTF-8 text, before a broken escape, or as a `Â`
 * or `Ã` that would end a word in lower case.
 */
const CUT_CHARACTER = new RegExp(
  [
    '(?:%[Ee][\\dA-Fa-f]|%[Ff][0-4](?:%[89ABab][\\dA-Fa-f])?)%[89ABab][\\dA-Fa-f]',
    '(?<=[^\\0-\\x7f])%[C-Fc-f][\\dA-Fa-f]',
    '%[C-Fc-f][\\dA-Fa-f](?=%[89ABab]$)|%[Cc][23](?=%$)',
    '(?<=[a-z])%[Cc][23]',
  ].join('|'),
  'g',
)
/** The value ends inside an escape: `a%2`, or `%E6%97%A5%E`. After a digit, `%` is a percent sign. */
const CUT_ESCAPE = /(?<=[a-z])%[23]$|(?<=%[89ab][\da-f])%[c-f]$/i

function cutIn(raw: string): string | undefined {
  const text = raw.replace(NON_ASCII, decode)
  // Any other stray byte shows another charset.
  if (/%[89a-f][\da-f]/i.test(text.replace(CUT_CHARACTER, ''))) return undefined
  return (text.match(CUT_CHARACTER) ?? CUT_ESCAPE.exec(raw))?.[0]
}

export const cutShort = checkWithoutMend(
  'cut-short',
  (rest) =>
    `The text was probably cut short: ${rest} is only the start of a character in UTF-8. Look for a limit on length, and shorten text before you encode it.`,
  cutIn,
)
