// What a refusal for a path's spelling says. A message holds no text from the request.
import { entryFor } from '../paths/allowance.js'
import { type Oddness, oddnessOf } from '../paths/plain.js'
import type { TargetVerdict } from '../rules/finding.js'
import { splitPath } from '../syntax/segments.js'
import { pathOf } from '../syntax/target.js'
import { printable } from '../text/encode.js'

export type DisguiseReason = Oddness | 'skips-mount' | 'absolute-form' | 'file'

const IF_MEANT = "If it is meant, list the path in percentguard's allowEncodedSlashes."

const MESSAGES: Readonly<Record<DisguiseReason, string>> = {
  separator: 'The path has an encoded slash that no route takes as a value.',
  'hidden-name': 'The path has a name that is encoded twice, and no route takes it as a value.',
  empty: 'The path has a doubled slash.',
  'same-uri':
    'The path is not in its plain spelling. Write letters, digits and - . _ ~ as they are, hex digits in upper case, and no dot segments.',
  'skips-mount':
    'In this spelling, the path skips a mount or wildcard route that its plain spelling enters. Write it as the site links to it.',
  'absolute-form':
    'The request target has a host before its path, and the app cannot be shown the path alone. Begin it with "/".',
  file: 'A route took an encoded part of the path as a value, but a static server has found a file by decoding it.',
}

/** No entry fits a path that begins with `//`, so then the option is not named. */
export const messageFor = (reason: DisguiseReason, hasEntry: boolean): string =>
  hasEntry || reason === 'file' ? `${MESSAGES[reason]} ${IF_MEANT}` : MESSAGES[reason]

/** The line of options that lets an honest request in, for the developer to copy from the log. */
export function adviceFor(entry: string | undefined): string | undefined {
  if (entry === undefined) return undefined
  const line = `allowEncodedSlashes: [${JSON.stringify(printable(entry, 200))}]`
  return `If this request is honest, add ${line}. An entry can hide a check on a path that it covers, so list any such path in guardedPaths.`
}

/** The same under `strict`, if `encoded-separator` is the only rule that rejects a target. */
export function adviceForRules({ code, findings, target }: TargetVerdict): string | undefined {
  const rejecting = findings.filter(({ action }) => action === 'reject')
  if (code !== 'encoded-separator' || rejecting.length !== 1) return undefined
  const segments = splitPath(pathOf(target) as string)
  return adviceFor(entryFor(segments, oddnessOf(segments)))
}
