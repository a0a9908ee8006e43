import { decidingOf, type Verdict } from '../rules/finding.js'
import { pathEndOf } from '../syntax/target.js'
import { printable } from '../text/encode.js'
import type { Platform } from './platform.js'

const WINDOW_MS = 60_000
const LINES_PER_WINDOW = 5

/** Writes five lines a minute for each topic, so that a client cannot flood the log. */
export class Log {
  private readonly topics = new Map<string, { since: number; lines: number; dropped: number }>()
  private readonly platform: Platform

  constructor(platform: Platform) {
    this.platform = platform
  }

  warn(request: unknown, topic: string, line: string): void {
    const now = Date.now()
    const count = this.topics.get(topic) ?? { since: now, lines: 0, dropped: 0 }
    this.topics.set(topic, count)
    if (now - count.since >= WINDOW_MS) Object.assign(count, { since: now, lines: 0 })
    if (count.lines++ >= LINES_PER_WINDOW) {
      count.dropped++
      return
    }
    const dropped = count.dropped ? ` (${count.dropped} more like this were not logged)` : ''
    count.dropped = 0
    this.platform.log(request, `percentguard: ${line}${dropped}`)
  }
}

/**
 * Says what the guard did, or in report mode would do. It leaves out the query, which may hold
 * secrets.
 */
export function describeVerdict(
  verdict: Verdict,
  method: string | undefined,
  target: string,
): string {
  const { action, wouldBe, code } = verdict
  const path = printable(target.slice(0, pathEndOf(target)), 200)
  const finding = decidingOf(verdict)
  const name = finding?.name === undefined ? '' : ` ${JSON.stringify(finding.name)}`
  const what = `${method} ${path}: ${code} in the ${finding?.part}${name}. ${finding?.message}`
  if (action !== wouldBe) return `would ${wouldBe} ${what}`
  const page = code === 'unsafe-redirect' ? 'outbound.md#redirects' : `rules.md#${code}`
  const done = code === 'unsafe-redirect' ? 'refused a redirect for' : `${action}ed`
  return `${done} ${what} See docs/${page} in the percentguard package.`
}
