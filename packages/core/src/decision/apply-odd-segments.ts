// The step of `decide` that applies paths/odd-segments.ts, under the settings of `disguised-path`.
import { judgeOddSegments } from '../paths/odd-segments.js'
import { isPlain } from '../paths/plain.js'
import type { Routes } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import { createFinding, type TargetVerdict } from '../rules/finding.js'
import { followsScheme, joinPath, mergeSlashes, splitPath } from '../syntax/segments.js'
import { pathOf, pathStartOf, splitTarget } from '../syntax/target.js'
import { canChangeSpelling, type LaterStep } from './incoming.js'

/** A message holds no text from the request. */
const MESSAGES = {
  separator: 'The path has an encoded slash that no route takes as a value.',
  'hidden-name': 'The path has a name that is encoded twice, and no route takes it as a value.',
  empty: 'The path has a doubled slash.',
  dots: 'The path has a "." or ".." segment. Send the resolved path.',
  'needless-escape':
    'The path has a needless escape. Write letters, digits and - . _ ~ as they are.',
  ambiguous: 'Once it is decoded, the path leads to another route or mount than as it was sent.',
  'absolute-form':
    'The request target has a host before its path, and the app cannot be shown the path alone. Begin it with "/".',
  file: 'A route took an encoded part of the path as a value, but a static server has found a file by decoding it. This is how a check on that file is bypassed.',
}

const isPlainTarget = (target: string) => pathStartOf(target) <= 0 && isPlain(pathOf(target) ?? '/')

export const applyOddSegments: LaterStep = (scope, before, request, { findDisguises }) => {
  const { received, target } = before
  // If the client sent `/a` and earlier middleware wrote `/b%2Fc`, the client has hidden nothing.
  if (!findDisguises || isPlainTarget(target) || (received !== target && isPlainTarget(received)))
    return undefined
  const action = scope.actionOf('disguised-path')
  if (action === 'allow') return undefined

  const routed = asRouted(target, request.routes, scope)
  if (routed !== target && !canChangeSpelling(request, routed))
    return { verdict: oddSegmentVerdict(scope, target, 'absolute-form') }
  const result = judgeOddSegments(pathOf(routed) as string, request, scope)
  if (result.refused)
    return { verdict: oddSegmentVerdict(scope, routed, result.refused, result.at) }
  const takenByRoute = result.takenByRoute.length > 0 ? result.takenByRoute : undefined
  // The app is shown `routed` only if it differs, and if the guard is enforcing and not just reporting.
  if (routed === target || action !== 'reject' || scope.mode !== 'enforce') return { takenByRoute }
  return { received: asRouted(received, request.routes, scope), target: routed, takenByRoute }
}

/**
 * The router reads `http://host/admin` as `/admin`, and one that merges slashes reads `//admin` so too.
 * The app is shown that path, so that a check on `req.url` sees what the router sees.
 */
function asRouted(target: string, { mergesSlashes }: Routes, scope: Scope): string {
  const parts = splitTarget(target) ?? { path: target, query: '' }
  if (!mergesSlashes) return parts.path + parts.query
  const segments = splitPath(parts.path)
  const keeps = (at: number) => at < scope.allowListedSegments || followsScheme(segments, at)
  return joinPath(mergeSlashes(segments, keeps)) + parts.query
}

/** The verdict on a target whose segment `at` is odd and not let in. It is never a redirect. */
export function oddSegmentVerdict(
  scope: Scope,
  target: string,
  reason: keyof typeof MESSAGES,
  at = 0,
): TargetVerdict {
  const path = pathOf(target) ?? '/'
  const before = reason === 'absolute-form' ? '' : joinPath([...splitPath(path).slice(0, at), ''])
  const index = Math.max(0, pathStartOf(target)) + before.length
  const action = scope.actionOf('disguised-path') === 'reject' ? 'reject' : 'report'
  const finding = createFinding('disguised-path', 'path', action, index, '')
  return scope.verdictOf({ ...finding, message: MESSAGES[reason] }, target)
}
