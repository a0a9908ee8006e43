// How to let in a request that was refused, if it is honest. Each cure is tried before it is given.

import { decide } from '../decision/decide.js'
import type { Incoming } from '../decision/incoming.js'
import { forPath, withCanonicalPreset, withEntries, withOverride } from '../options/derive.js'
import type { GuardConfig } from '../options/guard-config.js'
import { entryFor, prefixFor } from '../paths/entry.js'
import { oddnessOf } from '../paths/plain.js'
import { canBeInPrefix } from '../paths/prefix.js'
import { isRoute, isRouteFor, VALUE } from '../paths/routes.js'
import type { Action } from '../rules/catalogue.js'
import { decidingOf } from '../rules/finding.js'
import { splitPath } from '../syntax/segments.js'
import { pathOf } from '../syntax/target.js'

export interface Advice {
  /** The entry of `allowEncodedSlashes` that lets the request in, if there is a safe one. */
  readonly entry?: string
  /** Whether no route is known for the path. Then the entry may have an id as its fixed text. */
  readonly hasNoRoute?: boolean
  /** Or else an override that gives one rule for the path another action. */
  readonly override?: { readonly prefix: string; readonly code: string; readonly action: Action }
  /** Whether `preset: 'canonical'` would redirect it to a path that is served. */
  readonly isSloppy?: boolean
  /** Whether it hides a slash where no safe entry can allow it, as `/admin%2Fs.txt` does. */
  readonly isBypass?: boolean
}

/** No one would paste a longer entry or prefix. */
const LONGEST = 200
/** One for the rules, one for letter case, and one for a final slash. */
const MOST_REDIRECTS = 3

const pathToAdviseOn = (config: GuardConfig, { target }: Incoming) =>
  target.length > config.targetLength ? undefined : pathOf(target)

export function adviceFor(config: GuardConfig, request: Incoming): Advice {
  const path = pathToAdviseOn(config, request)
  if (path === undefined) return {}
  const withEntry = entryAdviceFor(config, request)
  if (withEntry) return withEntry
  const override = overridesToTry(config, request, path).find(({ prefix, code, action }) =>
    arrivalOf(withOverride(config, forPath({ [code]: action }, prefix)), request),
  )
  if (override) return { override }
  if (oddnessOf(splitPath(path)).includes('separator')) return { isBypass: !entryFor(path) }
  return { isSloppy: canonicalLocationOf(config, request) !== undefined }
}

export function entryAdviceFor(config: GuardConfig, request: Incoming): Advice | undefined {
  const path = pathToAdviseOn(config, request)
  // This first call spares most refusals a pass over the routes.
  if (path === undefined || !entryFor(path)) return undefined
  const matches = request.routes.matching(path)
  const entry = entryFor(path, matches) as string
  if (entry.length > LONGEST || !arrivalOf(withEntries(config, [entry]), request)) return undefined
  return { entry, hasNoRoute: !matches.some((match) => isRoute(match) && !match.hasWildcard) }
}

/** The safest comes first. A client that writes, such as a webhook, may follow no redirect. */
function overridesToTry(config: GuardConfig, request: Incoming, path: string) {
  const reads = request.method === 'GET' || request.method === 'HEAD'
  const verdict = decide(config, request).verdicts.at(-1)
  const finding = verdict && decidingOf(verdict)
  const on = (prefix: string | undefined, code: string, actions: readonly Action[]) =>
    prefix && prefix.length <= LONGEST ? actions.map((action) => ({ prefix, code, action })) : []
  if (finding?.code === 'letter-case') {
    const matches = request.routes.matching(path)
    // With `/users/:name` before `/users/me`, a redirect would turn the user `ME` into `me`.
    const isValue =
      matches.find((one) => isRouteFor(one, request.method))?.outline[finding.index] === VALUE
    const actions: Action[] = reads && !isValue ? ['redirect', 'allow'] : ['allow']
    return on(prefixFor(path, finding.index, matches), finding.code, actions)
  }
  const first = splitPath(path).find(Boolean) ?? ''
  const mayMerge = !reads && path.includes('//') && canBeInPrefix(first)
  return mayMerge ? on(`/${first}`, 'empty-segment', ['rewrite']) : []
}

/** Where `preset: 'canonical'` would send the client in the end, if it is served there. */
export const canonicalLocationOf = (config: GuardConfig, request: Incoming): string | undefined =>
  arrivalOf(withCanonicalPreset(config), request)?.location

/** Follows the guard's redirects under other options. Gives nothing if the request is refused. */
function arrivalOf(options: GuardConfig, request: Incoming): { location?: string } | undefined {
  const config: GuardConfig = { ...options, mode: 'enforce' }
  const { method, routes, cookie, isUpgrade, mayBeDecoded } = request
  // On Fastify this request has been routed, but the next one can be repaired in time.
  const isMounted = request.placement?.mountDepth !== undefined
  const placement = { ...request.placement, canRewrite: () => !isMounted }
  const same = { method, routes, cookie, isUpgrade, mayBeDecoded, placement }
  let sent: { received: string; target: string; location?: string } = request
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    const decision = decide(config, { ...same, received: sent.received, target: sent.target })
    if (decision.verdicts.some(({ wouldBe }) => wouldBe === 'reject')) return undefined
    if (decision.action !== 'redirect') return { location: sent.location }
    sent = decision
  }
  return undefined
}
