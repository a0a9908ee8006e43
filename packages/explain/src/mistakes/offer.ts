import { pathOf } from '@percentguard/core/internal'
import { readPasted } from '../pasted.js'
import type { Settings } from '../settings.js'

/** What the app gets when this URL is requested. */
export const targetOf = (url: string, settings: Settings): string =>
  settings.withoutBase(readPasted(url).target)

/** A value pasted by itself is judged as a path. */
function verdictOn(url: string, settings: Settings) {
  const target = targetOf(url, settings)
  const isValue = pathOf(target) === undefined && !/[/:]/.test(target)
  return settings.policy.inspect(isValue ? `/${target}` : target)
}

/** Whether the policy, when it is enforced, lets a URL go on unchanged. */
export const passes = (url: string, settings: Settings): boolean =>
  verdictOn(url, settings).wouldBe === 'allow'

/** The URL if it passes, or else the spelling that the policy redirects or rewrites it to, if that does. */
export function passingSpelling(url: string, settings: Settings): string | undefined {
  if (passes(url, settings)) return url
  const { origin = '', target, fragment } = readPasted(url)
  const received = settings.withoutBase(target)
  const repaired = settings.enforced().policy.inspect(received).target
  const base = received === target ? '' : settings.basePath
  const spelling = origin + base + repaired + (fragment ? `#${fragment}` : '')
  return passes(spelling, settings) ? spelling : undefined
}
