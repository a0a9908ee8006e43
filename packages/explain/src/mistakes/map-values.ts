import { decode, escapeAll, type ValueSpan } from '@percentguard/core/internal'
import { valuesOf } from '../values.js'

/** The path, the query with its `?`, and the fragment with its `#`. Each may be empty. */
export function partsOf(url: string): { path: string; query: string; fragment: string } {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(url) ?? []
  return { path, query, fragment }
}

/** Replaces each segment, name and value of a URL with what `spell` gives, and keeps all the rest. */
export function mapValues(url: string, spell: (value: ValueSpan) => string): string {
  const { path, query, fragment } = partsOf(url)
  // After an origin, the path may be empty.
  const added = path.startsWith('/') ? '' : '/'
  const target = added + path + query
  let spelled = ''
  let copied = added.length
  for (const value of valuesOf(target)) {
    spelled += target.slice(copied, value.index) + spell(value)
    copied = value.index + value.raw.length
  }
  return spelled + target.slice(copied) + fragment
}

/** A run of characters past ASCII, raw or escaped. */
export const NON_ASCII = /(?:[^\0-\x7f]|%[89a-fA-F][\da-fA-F])+/g

/** Gives each run of valid text past ASCII a new text. A run that stays keeps its spelling. */
export const rewriteText = (raw: string, rewrite: (text: string) => string): string =>
  raw.replace(NON_ASCII, (run) => {
    const text = decode(run)
    const rewritten = text.includes('%') ? text : rewrite(text)
    return rewritten === text ? run : escapeAll(rewritten)
  })
