import { cautionFor } from '../paths/entry.js'
import { oddnessOf } from '../paths/plain.js'
import { decidingOf, type Finding, type Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import type { Adapter } from './adapter.js'
import type { Advice } from './advice.js'

const WINDOW_MS = 60_000
const LINES_PER_WINDOW = 5

interface Count {
  since: number
  /** What the lines of this minute were about. */
  subjects: (string | undefined)[]
  dropped: number
}

/** Writes five lines a minute for each topic, so that a client cannot flood the log. */
export class Log {
  private readonly topics = new Map<string, Count>()

  constructor(private readonly adapter: Adapter) {}

  /** A `subject` gets only one of those lines, so that a frequent one does not hide the others. */
  warn(request: unknown, topic: string, line: () => string, subject?: string): void {
    const now = Date.now()
    const count = this.topics.get(topic) ?? { since: now, subjects: [], dropped: 0 }
    this.topics.set(topic, count)
    if (now - count.since >= WINDOW_MS) Object.assign(count, { since: now, subjects: [] })
    const isRepeat = subject !== undefined && count.subjects.includes(subject)
    if (isRepeat || count.subjects.length >= LINES_PER_WINDOW) {
      count.dropped++
      return
    }
    const dropped = count.dropped ? ` (${count.dropped} more like this were not logged)` : ''
    count.dropped = 0
    count.subjects.push(subject)
    this.adapter.log(request, `percentguard: ${line()}${dropped}`)
  }
}

/**
 * A target without what may be secret: its query, what follows a `#`, and any user and password.
 * In production it ends before an odd segment, which may be a token or a URL.
 */
function pathForLog(target: string, isProduction: boolean): string {
  // A password may hold `/`, `?` and `#`, so a target that is no path is dropped up to its last `@`.
  const safe = target[0] === '/' ? target : target.slice(target.lastIndexOf('@') + 1)
  const path = safe.split(/[?#]/, 1)[0] as string
  // A URL inside the path may have them too, encoded or not.
  const [before = '', slashes] = path.split(/((?:\/|%(?:25)*2f){2})/i, 2)
  const rest = path.slice(before.length).split(/@|%(?:25)*40/)
  const segments = (rest.length > 1 ? before + slashes + rest.at(-1) : path).split('/')
  const odd = isProduction ? oddnessOf(segments).findIndex((oddness, at) => at > 0 && oddness) : -1
  return printable((odd < 0 ? segments : [...segments.slice(0, odd), '...']).join('/'), 200)
}

function adviceInWords({ entry, isSloppy, isBypass }: Advice, isProduction: boolean): string {
  if (entry && entry.length <= 200)
    return ` If this request is honest, add allowEncodedSlashes: ["${entry}"]. ${cautionFor(entry)}`
  if (isBypass) return ' This is how a check on a path is bypassed.'
  return isSloppy && !isProduction ? " To redirect such links, set preset: 'canonical'." : ''
}

/** Says what the guard did, or in report mode would do. */
export function describeVerdict(
  verdict: Verdict,
  method: string,
  target: string,
  advice: Advice,
  isProduction: boolean,
): string {
  const { action, wouldBe, code } = verdict
  const { name, part, message } = decidingOf(verdict) as Finding
  // A parameter's name and the advice are made of the target, perhaps of what follows a `#`.
  const mayQuote = !target.includes('#')
  const where = mayQuote && name !== undefined ? `${part} ${JSON.stringify(name)}` : part
  const said = message + adviceInWords(mayQuote ? advice : {}, isProduction)
  const done = code === 'unsafe-redirect' ? 'refused a redirect for' : `${action}ed`
  const page = code === 'unsafe-redirect' ? 'outbound.md#redirects' : `rules.md#${code}`
  const start = `${action === wouldBe ? done : `would ${wouldBe}`} ${method} ${pathForLog(target, isProduction)}`
  return `${start}: ${code} in the ${where}. ${said} See docs/${advice.isBypass ? 'paths.md' : page} in the percentguard package.`
}
