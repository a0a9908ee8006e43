import type { Rule } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { nameOf, parentOf, receiverOf } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { type Start, startsOf } from '../text/starts.js'
import type { Origin } from '../values/origins.js'
import { fieldOf, isCookie, isOpenPath, servesEveryPath } from '../values/request.js'
import { redirectTargetOf } from '../values/response.js'
import { isUnchecked } from '../values/unchecked.js'

/** A `Location` in a block that sets the status 201 names what was created. No browser goes there. */
function isCreated(source: SourceCode, target: Node): boolean {
  let up = parentOf(target)
  if (up?.type === 'CallExpression' && /redirect/i.test(nameOf(up.callee) ?? '')) return false
  while (up && !/^(?:BlockStatement|ArrowFunctionExpression)$/.test(up.type)) up = parentOf(up)
  return up !== undefined && /(?:\(|= |: )201\b/.test(source.getText(up))
}

/** `Response.redirect` and `NextResponse.redirect` throw for a relative target, such as our fallback. */
function needsAbsoluteUrl(target: Node): boolean {
  const call = parentOf(target)
  const receiver = call?.type === 'CallExpression' ? receiverOf(call) : undefined
  return receiver !== undefined && /^(?:Next)?Response$/.test(nameOf(receiver) ?? '')
}

export const noUncheckedRedirect: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: "Disallow a redirect to a request's value that nothing has checked" },
    hasSuggestions: true,
    schema: [],
    messages: {
      unchecked:
        'The client chooses `{{value}}`. A value such as `//example.org` sends the visitor to another site. Use `safeRedirectTarget`.',
      afterSlash:
        'The client chooses `{{value}}`. The value `/example.org` gives `//example.org`, which is another site. Use `safeRedirectTarget`.',
      cookie:
        '`{{value}}` comes from a cookie. If a link can set it to `//example.org`, the visitor is sent to another site. Use `safeRedirectTarget`.',
      ownPath:
        'The client chooses `{{value}}`. A path may begin with `//`, as in `//example.org/`, which is another site. Use `safeRedirectTarget`.',
      useHelper: 'Check the target with `safeRedirectTarget`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!/redirect|\blocation\b/i.test(source.text)) return {}

    function faultOf({ value, before }: Start, target: Node): string | undefined {
      const holds = (wanted: (origin: Origin) => unknown) =>
        isUnchecked(source, value, target, wanted)
      if (holds((origin) => fieldOf(source, origin))) return before ? 'afterSlash' : 'unchecked'
      if (!before && holds(isCookie)) return 'cookie'
      // A redirect to the very same URL mostly reloads a form's page, whose route has a fixed start.
      const isReload =
        value === target &&
        value.type === 'MemberExpression' &&
        /^(?:url|originalUrl)$/.test(nameOf(value) ?? '')
      const isOpen = (origin: Origin) =>
        isOpenPath(source, origin) && (!isReload || servesEveryPath(source, origin))
      return holds(isOpen) ? 'ownPath' : undefined
    }

    function check(target: Node) {
      for (const start of startsOf(source, target)) {
        const messageId = faultOf(start, target)
        if (!messageId || isCreated(source, target)) continue
        const text = start.relative ?? (needsAbsoluteUrl(target) ? undefined : target)
        context.report({
          node: target,
          messageId,
          data: { value: quote(source, start.value) },
          suggest:
            text && suggestHelper(source, text, 'safeRedirectTarget', asArgument(source, text)),
        })
        return
      }
    }

    return {
      ...onHeader(source, 'location', check),
      'CallExpression:exit'(call: SimpleCallExpression) {
        const target = redirectTargetOf(source, call)
        if (target) check(target)
      },
      // `getServerSideProps` of Next.js returns `{ redirect: { destination } }`.
      'Property:exit'(property: Node) {
        if (property.type !== 'Property' || nameOf(property) !== 'destination') return
        const holder = parentOf(parentOf(property) ?? property)
        if (holder && nameOf(holder) === 'redirect') check(property.value)
      },
    }
  },
}
