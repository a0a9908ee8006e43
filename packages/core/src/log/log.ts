import type { Adapter } from '../guard/adapter.js'

/** How many lines one topic gets in a span of time, so that a client cannot flood the log. */
export interface Limit {
  readonly lines: number
  readonly ms: number
}

const FIVE_A_MINUTE: Limit = { lines: 5, ms: 60_000 }
export const ONE_IN_TEN_MINUTES: Limit = { lines: 1, ms: 600_000 }

interface Count {
  since: number
  /** What the lines since then were about. */
  subjects: (string | undefined)[]
  dropped: number
}

export class Log {
  private readonly topics = new Map<string, Count>()

  constructor(private readonly adapter: Adapter) {}

  /** A `subject` gets only one of the topic's lines, so that a frequent one does not hide the others. */
  warn(
    request: unknown,
    topic: string,
    line: () => string,
    subject?: string,
    limit = FIVE_A_MINUTE,
  ): void {
    const now = Date.now()
    const count = this.topics.get(topic) ?? { since: now, subjects: [], dropped: 0 }
    this.topics.set(topic, count)
    if (now - count.since >= limit.ms) Object.assign(count, { since: now, subjects: [] })
    const isRepeat = subject !== undefined && count.subjects.includes(subject)
    if (isRepeat || count.subjects.length >= limit.lines) {
      count.dropped++
      return
    }
    const dropped = count.dropped ? ` (${count.dropped} more like this were not logged)` : ''
    count.dropped = 0
    count.subjects.push(subject)
    this.adapter.log(request, `percentguard: ${line()}${dropped}`)
  }
}
