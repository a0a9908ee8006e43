import { readLink } from '../pasted.js'
import type { Settings } from '../settings.js'

/** What the app gets when this URL is requested. */
export const targetOf = (url: string, settings: Settings): string =>
  settings.withoutBase(readLink(url).target)

/** Whether the guard, when it is enforced, lets a URL go on unchanged. */
export const passes = (url: string, method: string, settings: Settings): boolean =>
  // The guard would take `https://example.com:99999/a` for a target, but it is no URL.
  readLink(url).target.startsWith('/') &&
  settings.judge({ method, target: targetOf(url, settings) }).verdict.wouldBe === 'allow'

/** The spelling that the preset `canonical` gives a URL that does not pass, or else the URL itself. */
export function passingSpelling(url: string, method: string, settings: Settings): string {
  if (passes(url, method, settings)) return url
  const { origin = '', target, fragment } = readLink(url)
  const received = settings.withoutBase(target)
  const repaired = settings.canonical().arrivalOf({ method, target: received })
  if (repaired === undefined) return url
  const base = received === target ? '' : settings.basePath
  return origin + base + repaired + (fragment ? `#${fragment}` : '')
}
