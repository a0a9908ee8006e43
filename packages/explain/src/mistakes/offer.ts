import { readPasted } from '../pasted.js'
import type { Settings } from '../settings.js'

const ENCODED_SLASH = /%(?:25)*(?:2f|5c)/gi

/** What the app gets when this URL is requested. */
export const targetOf = (url: string, settings: Settings): string =>
  settings.withoutBase(readPasted(url).target)

/** Whether the guard, when it is enforced, lets a URL go on unchanged. */
export const passes = (url: string, method: string, settings: Settings): boolean =>
  settings.judge({ method, target: targetOf(url, settings) }).verdict.wouldBe === 'allow'

/** The spelling that the guard redirects or rewrites a URL to, or else the URL itself. */
export function passingSpelling(url: string, method: string, settings: Settings): string {
  if (passes(url, method, settings)) return url
  const { origin = '', target, fragment } = readPasted(url)
  const received = settings.withoutBase(target)
  const repaired = settings.enforced().arrivalOf({ method, target: received })
  // `/f/a%2Fb.txt` is redirected to `/f/a/b.txt`, but the app may have a route for the first.
  const slashesIn = (text: string) => text.match(ENCODED_SLASH)?.length
  if (repaired === undefined || slashesIn(repaired) !== slashesIn(received)) return url
  const base = received === target ? '' : settings.basePath
  return origin + base + repaired + (fragment ? `#${fragment}` : '')
}
