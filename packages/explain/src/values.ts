import type { Finding } from '@percentguard/core'
import { forEachValue, type ValueSpan } from '@percentguard/core/internal'

/** The segments of a target's path, then the names and values of its query. */
export function valuesOf(target: string): ValueSpan[] {
  const values: ValueSpan[] = []
  forEachValue(target, 'target', (value) => values.push(value))
  return values
}

/** Whether a finding lies in this value. */
export const containsFinding = (value: ValueSpan, { index, part }: Finding): boolean =>
  value.part === part && value.index <= index && index <= value.index + value.raw.length
