// The first step of `decide`: the rules for the text of a target.
import { inspectInScope } from '../policy/inspect-target.js'
import type { Scope } from '../policy/scope.js'
import { withAction } from '../rules/finding.js'
import { pathEndOf } from '../syntax/target.js'
import { escapeAll } from '../text/encode.js'
import type { Incoming, Step } from './incoming.js'

const NEVER_SENT_RAW = /[ \x80-\uffff]+/g

export function applyRules(scope: Scope, request: Incoming): Step {
  const { received, target, method } = request
  const { canRewrite = () => true } = request.placement ?? {}
  const verdict = inspect(scope, request, canRewrite)
  const { action } = verdict
  if (action === 'allow' || action === 'reject') return { verdict, received, target }
  if (received === target) return { verdict, received: verdict.target, target: verdict.target }

  // Earlier middleware has changed the target, as from `/en/s?q=%` to `/s?q=%`. Both need the repair.
  const own = inspectInScope(scope.for(received), received, method, () => action === 'rewrite')
  if (own.action === action) return { verdict, received: own.target, target: verdict.target }
  // That middleware may have made the fault itself. A redirect would then loop, so none is sent.
  const isRewrite = action === 'rewrite' || (own.action === 'allow' && canRewrite(verdict.target))
  const changed = withAction(verdict, isRewrite ? 'rewrite' : 'reject')
  return { verdict: changed, received, target: verdict.target }
}

function inspect(scope: Scope, request: Incoming, canRewrite: (target: string) => boolean) {
  const { target, method } = request
  const verdict = inspectInScope(scope, target, method, canRewrite)
  if (verdict.code !== 'illegal-character' || !request.mayBeDecoded) return verdict

  // A platform such as Lambda has decoded `/p/Ren%C3%A9` to `/p/René`, so this judges what the client must have sent.
  // The app's routes and checks are written for the decoded path, so only its query can be repaired.
  const sent = target.replace(NEVER_SENT_RAW, escapeAll)
  const ofSent = inspectInScope(scope.for(sent), sent, method, canRewrite)
  if (ofSent.action !== 'rewrite')
    return ofSent.action === 'redirect' ? ofSent : { ...ofSent, target }
  const sentPath = sent.slice(0, pathEndOf(sent))
  if (!ofSent.target.startsWith(`${sentPath}?`)) return verdict
  const query = ofSent.target.slice(sentPath.length)
  return { ...ofSent, target: target.slice(0, pathEndOf(target)) + query }
}
