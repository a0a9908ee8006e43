import { nameOf } from '../io/sources.js'
import { colour, plural, shown } from '../io/terminal.js'
import type { FileSummary, Place } from '../logs/log-file.js'
import type { ReadSummary } from '../logs/read-logs.js'

export const placeOf = ({ file, line, record }: Place): string =>
  `${shown(nameOf(file))} ${record === undefined ? `line ${line}` : `record ${record}`}`

function doubtsAbout(summary: FileSummary): string[] {
  const { file, requests, unreadable, mostlyUnreadable, unreliable } = summary
  const name = shown(nameOf(file))
  return [
    mostlyUnreadable &&
      `Most of ${name} could not be read: ${plural(unreadable, 'line')}. This report covers only the ${plural(requests, 'request')} found in it.`,
    unreliable &&
      `The results for ${name} are unreliable: its format often holds a decoded or normalised path. Log the URL as it was sent, such as nginx's $request_uri.`,
  ].filter((doubt) => doubt !== false)
}

/** Reasons not to trust the report, which go above it. */
export const doubtLines = ({ files }: ReadSummary): string[] =>
  files.flatMap(doubtsAbout).map((doubt) => colour.bold(colour.yellow(doubt)))

export const formatLines = ({ files }: ReadSummary): string[] =>
  files.map(({ file, formats, wrappers, requests, origin, otherOrigins = 0 }) => {
    const name = shown(nameOf(file))
    if (requests === 0) return `Found no request in ${name}.`
    const within = wrappers.length > 0 ? ` (with ${wrappers.join(', ')})` : ''
    const read = `Read ${name} as ${formats.join('; ')}${within}: ${plural(requests, 'request')}.`
    if (!origin) return read
    return `${read} That is only the page's own origin, ${origin}. Left out: ${plural(otherOrigins, 'request')} to other origins.`
  })
