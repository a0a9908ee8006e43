// The last steps of `decide`: the rules `letter-case` and `trailing-slash`.
import { hasCapitalInPath } from '../detect/simple-path.js'
import { watchedIn } from '../options/masks.js'
import { isLiterallyUnder } from '../paths/prefix.js'
import {
  changesValueOf,
  inDeclaredCase,
  indexOfUnreadCapitals,
  keepsTheAnswer,
  withoutUndeclaredSlash,
} from '../paths/route-spelling.js'
import { isRoute, type Match } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import { LETTER_CASE, TRAILING_SLASH } from '../rules/bits.js'
import { createFinding, type Finding } from '../rules/finding.js'
import { joinPath } from '../syntax/segments.js'
import { pathEndOf, pathOf, withSameChange } from '../syntax/target.js'
import { canChangeSpelling, type Incoming, type LaterStep, type Targets } from './incoming.js'

/** A path that is not written as the app has declared it. */
interface Difference {
  readonly code: 'letter-case' | 'trailing-slash'
  readonly index: number
  /** The path as it was declared. Without it, the request can only be refused. */
  readonly declared?: string
  mayRedirect?(): boolean
  mayRewrite?(): boolean
}

export const mayBreakLetterCase = (rules: number, target: string, request: Incoming): boolean =>
  hasCapitalInPath(target) &&
  (rules & LETTER_CASE) !== 0 &&
  Boolean(request.routes.mayDifferInCase?.(target))

export const mayBreakTrailingSlash = (rules: number, target: string): boolean =>
  (rules & TRAILING_SLASH) !== 0 && target[pathEndOf(target) - 1] === '/' && pathOf(target) !== '/'

/** method-override can turn a POST into a DELETE, so routes of every method count, but for GET and HEAD. */
const mayRun = (match: Match, { method }: Incoming) =>
  match.kind !== 'branch' &&
  ((method !== 'GET' && method !== 'HEAD') || match.handles('GET') || match.handles(method))

export const applyLetterCase: LaterStep = (scope, before, request) => {
  const code = 'letter-case'
  if (!mayBreakLetterCase(watchedIn(scope.masks('path')), before.target, request)) return
  const path = pathOf(before.target) ?? '/'
  const all = request.routes.matching(path)
  const matches = all.filter((match) => mayRun(match, request))
  const from = lengthOfGuardedPrefix(scope)
  const declared = inDeclaredCase(path, matches, from)
  const unread = indexOfUnreadCapitals(declared, matches, request.routes, from)
  if (unread >= 0) return stepFor({ code, index: unread }, scope, before, request)
  if (declared === path) return

  // With the mount `/docs` and the route `/:user/:repo`, `/Docs/Widgets` may belong to the user `Docs`.
  function mayRedirect() {
    const mounts = all.filter((match) => !isRoute(match))
    const forMounts = inDeclaredCase(path, mounts, from)
    return !matches.some((match) => isRoute(match) && changesValueOf(match, path, forMounts))
  }
  const mayRewrite = () =>
    keepsTheAnswer({ path, declared }, matches, request, (one) => inDeclaredCase(path, [one], from))
  const index = path.split('').findIndex((character, at) => character !== declared[at])
  return stepFor({ code, index, declared, mayRedirect, mayRewrite }, scope, before, request)
}

/** A prefix in `guardedPaths`, such as `/Reports`, is spelled as its check needs it. It is left alone. */
function lengthOfGuardedPrefix({ path, config }: Scope): number {
  const sent = path?.sent ?? []
  const lengths = config.guarded.map((one) => (isLiterallyUnder(sent, one) ? one.length : 0))
  return joinPath(sent.slice(0, Math.max(0, ...lengths))).length
}

export const applyTrailingSlash: LaterStep = (scope, before, request) => {
  if (!mayBreakTrailingSlash(watchedIn(scope.masks('path')), before.target)) return
  const path = pathOf(before.target) ?? '/'
  const matches = request.routes.matching(path).filter((match) => mayRun(match, request))
  const asDeclaredBy = (...some: Match[]) => withoutUndeclaredSlash(path, some, request.method)
  const declared = asDeclaredBy(...matches)
  if (declared === path) return
  const mayRewrite = () => keepsTheAnswer({ path, declared }, matches, request, asDeclaredBy)
  const difference = { index: declared.length, declared, mayRedirect: () => true, mayRewrite }
  return stepFor({ code: 'trailing-slash', ...difference }, scope, before, request)
}

/** Takes the rule's action. A redirect or a rewrite that is not safe becomes a refusal. */
function stepFor(difference: Difference, scope: Scope, before: Targets, request: Incoming) {
  const { code, index, declared, mayRedirect, mayRewrite } = difference
  const target = declared ? declared + before.target.slice(pathEndOf(before.target)) : before.target
  const received = withSameChange(before.received, before.target, target)
  let action = scope.actionOf(code) as Finding['action']
  // If earlier middleware wrote that text, a client that was redirected would come back for ever.
  if (action === 'redirect' && received === before.received) action = 'rewrite'
  if (action === 'redirect' && !mayRedirect?.()) action = 'reject'
  if (action === 'rewrite' && !(mayRewrite?.() && canChangeSpelling(request, target)))
    action = 'reject'
  const verdict = scope.verdictOf(createFinding(code, 'path', action, index, ''), before.target)
  const isRepair = verdict.action === 'rewrite' || verdict.action === 'redirect'
  return isRepair ? { received, target, verdict: { ...verdict, target } } : { verdict }
}
