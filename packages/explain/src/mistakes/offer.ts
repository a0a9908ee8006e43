import { readPasted } from '../pasted.js'
import type { Settings } from '../settings.js'

/** What the app gets when this URL is requested. */
export const targetOf = (url: string, settings: Settings): string =>
  settings.withoutBase(readPasted(url).target)

/** Whether the policy, when it is enforced, lets a URL go on unchanged. */
export const passes = (url: string, settings: Settings): boolean =>
  settings.policy.inspect(targetOf(url, settings)).wouldBe === 'allow'

/** The spelling that the policy redirects or rewrites a URL to, or else the URL itself. */
export function passingSpelling(url: string, settings: Settings): string {
  if (passes(url, settings)) return url
  const { origin = '', target, fragment } = readPasted(url)
  const received = settings.withoutBase(target)
  const repaired = settings.enforced().policy.inspect(received).target
  const base = received === target ? '' : settings.basePath
  return origin + base + repaired + (fragment ? `#${fragment}` : '')
}
