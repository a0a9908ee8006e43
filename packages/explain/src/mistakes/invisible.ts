import { type Check, checkBy } from './check.js'
import { mapValues, rewriteText } from './map-values.js'

/** The soft hyphen, the spaces of no width, the byte order mark, and the marks of direction. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu
/** Beside other text past ASCII, the two joiners shape Persian words and emoji. */
const ONLY_JOINERS = /^(?:\u200c|\u200d)+$/g

const nameOf = (character: string) =>
  `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`

export const invisibleCharacter: Check = (url) => {
  const names = new Set<string>()
  const drop = (characters: string) => {
    names.add(nameOf(characters))
    return ''
  }
  const after = mapValues(url, ({ raw }) =>
    rewriteText(raw, (text) => text.replace(INVISIBLE, drop).replace(ONLY_JOINERS, drop)),
  )
  return checkBy(
    'invisible-character',
    `The URL has a character that does not show (${[...names].join(', ')}). It was probably copied with the text. Remove it where the URL is written.`,
    () => after,
  )(url)
}
