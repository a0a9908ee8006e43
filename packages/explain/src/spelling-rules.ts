// The rules that keep a path from being spelled round a check.
import type { Finding } from '@percentguard/core'
import { isPlain, type ValueSpan } from '@percentguard/core/internal'

/** Rules that refuse nothing but disguises, however narrow the prefix. */
const DISGUISES = ['disguised-path', 'dot-segment', 'hidden-traversal', 'too-deep']
/** Rules that refuse spellings of a path, among them honest ones such as `@acme%2Fwidgets`. */
const SPELLINGS = [
  'double-encoding',
  'empty-segment',
  'encoded-alphanumeric',
  'encoded-separator',
  'illegal-character',
  'noncanonical-escape',
]
const STRAY_PERCENT = /%(?![\da-f]{2})/gi

export const refusesSpellings = (code: string): boolean =>
  SPELLINGS.includes(code) || DISGUISES.includes(code)

/**
 * Whether allowing a finding lets other spellings of a path through. Any rule of the path does, if it
 * is all that stops an odd one: `/admin%2Fcaf%E9`.
 */
export function admitsSpellings({ code, part }: Finding, values: readonly ValueSpan[]): boolean {
  if (part !== 'path') return false
  if (refusesSpellings(code)) return true
  const segments = values.filter((value) => value.part === 'path').map(({ raw }) => raw)
  return !isPlain(`/${segments.join('/')}`.replace(STRAY_PERCENT, '%25'))
}

export const refusesOnlyDisguises = (code: string): boolean => DISGUISES.includes(code)
