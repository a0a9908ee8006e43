import type { Incoming } from '../decision/incoming.js'
import type { DecodeListener, DecoderWatch } from '../guard/adapter.js'
import { nameLabel, type Verdict, verdictOf } from '../rules/finding.js'
import { pathEndOf, pathOf } from '../syntax/target.js'
import { forEachValue, type ValueSpan } from '../syntax/values.js'
import { decode } from '../text/decode.js'

const MESSAGE =
  'The app decodes a value that the framework has decoded already. Use the value as it is.'

/** A wildcard parameter is the rest of the path, from one of its first few segments on. */
const WILDCARD_STARTS = 8

/** The values of one request, by which a second decode of one of them is known. */
export class Trace implements DecodeListener {
  private readonly decoded = new Map<string, ValueSpan>()
  /** Decoding one of these is a first decode, even if it is also another value's decoded form. */
  private readonly raw = new Set<string | undefined>()
  private readonly callSites = new Set<string>()

  constructor(
    private readonly decoders: DecoderWatch,
    { target, cookie = '' }: Incoming,
    private readonly record: (verdict: Verdict) => void,
  ) {
    this.add(target, 'target')
    this.add(cookie, 'cookie')
  }

  add(text: string, kind: 'target' | 'form' | 'cookie'): void {
    const path = kind === 'target' ? pathOf(text) : undefined
    let wildcards = 0
    this.raw.add(path)
    forEachValue(text, kind, (value) => {
      this.remember(value)
      if (value.part !== 'path' || wildcards++ >= WILDCARD_STARTS) return
      const raw = text.slice(value.index, pathEndOf(text))
      this.remember({ ...value, raw, decoded: decode(raw) })
    })
  }

  private remember(value: ValueSpan): void {
    this.raw.add(value.raw)
    if (!this.decoded.has(value.decoded)) this.decoded.set(value.decoded, value)
  }

  /** Runs `next`. The decoder calls in it, and in all that it starts, count for this request. */
  run<T>(next: () => T): T {
    return this.decoders.run(this, next)
  }

  isDecodedValue(text: string): boolean {
    return this.decoded.has(text) && !this.raw.has(text)
  }

  onSecondDecode(text: string, callSite: string): void {
    if (this.callSites.has(callSite)) return
    this.callSites.add(callSite)
    const { part, index, name } = this.decoded.get(text) as ValueSpan
    const named = name === undefined ? {} : { name: nameLabel(name) }
    const found = { code: 'double-decoding', part, action: 'report', index, ...named } as const
    this.record(verdictOf({ ...found, excerpt: '', message: MESSAGE, callSite }, 'report'))
  }
}
