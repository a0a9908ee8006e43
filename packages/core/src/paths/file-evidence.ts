import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import type { Evidence } from './evidence.js'
import { oddSegmentsTaken } from './parameters.js'
import { hasDots, isOdd, lastNamedSegment, plainSpelling } from './plain.js'

/** What no encoder writes in a file's own name: a separator, or an escaped letter or digit. */
const ODD_IN_A_NAME = /\\|%(?:2f|5c|3\d|[46][1-9a-f]|[57][\da])/i
/** What a static server adds to a path: an index name, or an extension such as `.html` or `.gz`. */
const ADDED = /^(?:\/|\.)[^/]+$/

/** File systems and static servers may ignore case, and how accents are composed. */
const comparable = (text: string) => text.normalize('NFC').toLowerCase()

/**
 * Whether a static server has found `file` by decoding an odd part of the path. `file` has `/`
 * between its folders. `params` are the values of the named parameters of the route that answers.
 */
export function fileEvidence(
  path: string,
  file: string,
  params: readonly string[],
): Evidence | undefined {
  const segments = splitPath(path)
  // What follows it, such as `/%2F/` or `/x/..`, leaves no trace in the file's path.
  const last = lastNamedSegment(segments)
  // A route that takes `reports%2Fq1.pdf` as a parameter expects that spelling.
  const taken = Math.max(-1, ...oddSegmentsTaken(path, params))
  const odd = segments.flatMap((segment, at) =>
    at > taken && at <= last && isOdd(segment, 'file') ? [at] : [],
  )
  const restFrom = (at: number) => plainSpelling(`/${segments.slice(at).join('/')}`, 'file')
  const ending = (at: number) => endingOf(comparable(file), comparable(decode(restFrom(at))))
  // Encoders differ in how they spell a file's own name, and no prefix check reads that name.
  if (odd.at(-1) === last && !ODD_IN_A_NAME.test(segments[last] ?? '') && ending(last) === 'exact')
    odd.pop()

  // The first odd segment may be one that the app took off the path, as a mount on `/:site` does.
  const from = [odd[0], odd.at(-1)].find((at) => at !== undefined && ending(at))
  if (from === undefined) return undefined
  const start = ['', ...segments.slice(0, from)].join('/')
  const respelled = hasDots(path) ? plainSpelling(path, 'file') : start + restFrom(from)
  return { source: 'file', respelled }
}

/** How a file's path ends with the rest of a request's path, if it does. */
function endingOf(file: string, rest: string): 'exact' | 'extended' | undefined {
  const names = rest.replace(/\/$/, '')
  const whole = `/${file}`
  if (names === '') return undefined
  if (whole.endsWith(names)) return 'exact'
  const at = whole.lastIndexOf(names)
  // In `/app/apple.html`, the last `/app` is not the folder.
  const places = [at, whole.lastIndexOf(`${names}/`)].filter((place) => place >= 0)
  return places.some((place) => ADDED.test(whole.slice(place + names.length)))
    ? 'extended'
    : undefined
}
