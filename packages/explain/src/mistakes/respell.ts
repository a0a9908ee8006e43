import type { ValueSpan } from '@percentguard/core/internal'
import { valuesOf } from '../values.js'

/** An origin, a target and a fragment. The first and the last may be empty. */
const PIECES = /^(https?:\/\/[^/?#]*)?([^#]*)(.*)$/is

/** Gives each segment, name and value of a URL a new spelling, and keeps all the rest. */
export function respell(url: string, spell: (value: ValueSpan) => string): string {
  const [, origin = '', rest = '', fragment = ''] = PIECES.exec(url) ?? []
  // A value pasted by itself is read as a path.
  const added = rest.startsWith('/') ? '' : '/'
  const target = added + rest
  let spelled = ''
  let copied = added.length
  for (const value of valuesOf(target)) {
    spelled += target.slice(copied, value.index) + spell(value)
    copied = value.index + value.raw.length
  }
  return origin + spelled + target.slice(copied) + fragment
}
