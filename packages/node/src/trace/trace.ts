import type { Verdict } from '@percentguard/core'
import { forEachValue, nameLabel, pathOf, type ValueSpan } from '@percentguard/core/internal'
import type { Listener, Listeners } from './decoders.js'

const MESSAGE =
  'The app decodes a value that the framework has decoded already. Use the value as it is.'

/** The values of one request, by which a second decode of one of them is known. */
export class Trace implements Listener {
  private readonly decoded = new Map<string, ValueSpan>()
  /** Decoding one of these is a first decode, even if it is also another value's decoded form. */
  private readonly raw = new Set<string | undefined>()
  private readonly callSites = new Set<string>()
  private readonly listeners: Listeners
  private readonly record: (verdict: Verdict) => void

  constructor(listeners: Listeners, record: (verdict: Verdict) => void) {
    this.listeners = listeners
    this.record = record
  }

  add(text: string, kind: 'target' | 'form' | 'cookie'): void {
    if (kind === 'target') this.raw.add(pathOf(text))
    forEachValue(text, kind, (value) => {
      this.raw.add(value.raw)
      if (!this.decoded.has(value.decoded)) this.decoded.set(value.decoded, value)
    })
  }

  /** Follows `next`, and all that it starts, as this request. */
  follow<T>(next: () => T): T {
    return this.listeners.run(this, next)
  }

  isDecodedValue(text: string): boolean {
    return this.decoded.has(text) && !this.raw.has(text)
  }

  onSecondDecode(text: string, callSite: string): void {
    if (this.callSites.has(callSite)) return
    this.callSites.add(callSite)
    const { part, index, name } = this.decoded.get(text) as ValueSpan
    const code = 'double-decoding'
    const named = name === undefined ? {} : { name: nameLabel(name) }
    this.record({
      action: 'allow',
      wouldBe: 'allow',
      code,
      findings: [
        { code, part, action: 'report', index, ...named, excerpt: '', message: MESSAGE, callSite },
      ],
    })
  }
}
