import { escapeAll, plainEscapes, plainSpelling } from '@percentguard/core/internal'
import { certainOf } from '../judge.js'
import type { Settings } from '../settings.js'

export const mergedSlashes = (path: string): string => path.replace(/\/{2,}/g, '/')

/** Escapes that are not odd, and that still skip a check on `/@admin` or `/caf%C3%A9`. */
const otherEscapes = (path: string) =>
  path.replace(/[!$&'+,=@]/g, escapeAll).replace(/%../g, (one) => one.toLowerCase())

/** The path if it may reach the app. Otherwise those that may, of what its sender would try next. */
export function arrivalsOf(method: string, path: string, settings: Settings): string[] {
  const mayArrive = (target: string) =>
    !['reject', 'redirect'].includes(certainOf(settings.judge({ method, target })).action)
  if (mayArrive(path)) return [path]
  const plain = plainSpelling(path)
  return [mergedSlashes(plainEscapes(path)), plain, otherEscapes(plain)].filter(mayArrive)
}
