import { decidingOf, type Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import type { Adapter } from './adapter.js'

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
  private readonly adapter: Adapter

  constructor(adapter: Adapter) {
    this.adapter = adapter
  }

  /** A `subject` gets only one of those lines, so that a frequent one does not hide the others. */
  warn(request: unknown, topic: string, line: string, subject?: string): void {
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
    this.adapter.log(request, `percentguard: ${line}${dropped}`)
  }
}

/** A target without what may be secret: its query, what follows a `#`, and any user and password. */
function pathForLog(target: string): string {
  // A password may hold `/`, `?` and `#`, so a target that is no path is dropped up to its last `@`.
  const safe = target[0] === '/' ? target : target.slice(target.lastIndexOf('@') + 1)
  const path = printable(safe.split(/[?#]/, 1)[0] as string, 200)
  // A URL inside the path may have them too.
  return path.replace(/\/\/[^/]*@/g, '//')
}

/** Says what the guard did, or in report mode would do. */
export function describeVerdict(
  verdict: Verdict,
  method: string,
  target: string,
  advice: string | undefined,
): string {
  const { action, wouldBe, code } = verdict
  const finding = decidingOf(verdict)
  // A parameter's name and the advice are made of the target, perhaps of what follows a `#`.
  const mayQuote = !target.includes('#')
  const name = mayQuote && finding?.name !== undefined ? ` ${JSON.stringify(finding.name)}` : ''
  const message = mayQuote && advice ? `${finding?.message} ${advice}` : finding?.message
  const what = `${method} ${pathForLog(target)}: ${code} in the ${finding?.part}${name}. ${message}`
  if (action !== wouldBe) return `would ${wouldBe} ${what}`
  const page = code === 'unsafe-redirect' ? 'outbound.md#redirects' : `rules.md#${code}`
  const done = code === 'unsafe-redirect' ? 'refused a redirect for' : `${action}ed`
  return `${done} ${what} See docs/${page} in the percentguard package.`
}
