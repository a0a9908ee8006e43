// Texts that begin with a scheme, but that no browser sends to a web server.
import { parseUrl, splitReference } from '@percentguard/core/internal'

/** Why the guard is not asked: the text is a right URL such as `postgres://db/app`, or no URL. */
export type NoVerdict = 'other-scheme' | 'no-url'

const SCHEME = /^[a-z][a-z\d+.-]*:/i
const WEB_SCHEME = /^(?:https?|wss?):/i
/** These need no `//`. Any other word before a colon, as in `ann:secret@db`, is taken for no scheme. */
const WITHOUT_HOST =
  /^(?:about|blob|data|file|geo|javascript|jdbc|magnet|mailto|sips?|sms|sqlite|tel|urn|xmpp):/i
const NEVER_IN_A_URL = /[\0- \x7f\\]|%(?![\da-f]{2})/i

/** A database's URL may list several hosts, or none. SQL Server's has options after a `;`. */
function hasValidHosts(authority: string): boolean {
  const [hosts = ''] = authority.slice(Math.max(2, authority.lastIndexOf('@') + 1)).split(';')
  return hosts.split(',').every((host) => parseUrl(`other://${host}`))
}

/** For a text in which no web address was found. `undefined` if it has no scheme, like a path. */
export function noVerdictFor(text: string): NoVerdict | undefined {
  if (!SCHEME.test(text)) return undefined
  if (WEB_SCHEME.test(text) || NEVER_IN_A_URL.test(text)) return 'no-url'
  const { authority } = splitReference(text.replace(/^jdbc:(?=\w+:\/\/)/i, ''))
  const isUrl = authority ? hasValidHosts(authority) : WITHOUT_HOST.test(text)
  return isUrl ? 'other-scheme' : 'no-url'
}

export const hasOtherScheme = (text: string): boolean => SCHEME.test(text) && !WEB_SCHEME.test(text)

/** `?password=secret`, and SQL Server's `;password={se;cret}`. */
const PASSWORD_OPTION =
  /(?<=[?&]\w{0,20}(?:password|passwd|pwd)=)[^&]+|(?<=;\w{0,20}(?:password|pwd)=)(?:\{.*|[^;]+)/gis
/** `ann:secret@db`, and Oracle's `jdbc:oracle:thin:ann/secret@db`. */
const PASSWORD_WITHOUT_SLASHES = /^(jdbc:oracle:\w+:|[^:]*:)[^@].*@/is

/** `localhost:3000/@ann` only seems to begin with a scheme. */
const HOST_AND_PORT = /^[^:]*:\d+[/?#]/

/** Hides the passwords that such a text may have in other places than after `//name:`. */
export function hideOtherPasswords(text: string): string {
  if (!hasOtherScheme(text) || HOST_AND_PORT.test(text)) return text
  const hidden = text.replace(PASSWORD_OPTION, '***')
  const mayHaveOne = /^jdbc:oracle:\w+:[^@]/i.test(text) || !WITHOUT_HOST.test(text)
  return mayHaveOne && !text.includes('://')
    ? hidden.replace(PASSWORD_WITHOUT_SLASHES, '$1***@')
    : hidden
}
