import type { Rule } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { nameOf, parentOf, receiverOf } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { type Start, startsOf } from '../text/starts.js'
import { redirectTargetOf } from '../values/response.js'
import { isUncheckedPath, uncheckedFieldsOf } from '../values/unchecked.js'

/** `res.status(201).location(url)` names what was created. No browser goes there. */
function isCreated(target: Node): boolean {
  const setter = parentOf(target)
  const before = setter?.type === 'CallExpression' ? receiverOf(setter) : undefined
  const [status] = before?.type === 'CallExpression' ? before.arguments : []
  return status?.type === 'Literal' && status.value === 201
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
      ownPath:
        'The client chooses `{{value}}`. A path may begin with `//`, as in `//example.org/`, which is another site. Use `safeRedirectTarget`.',
      useHelper: 'Check the target with `safeRedirectTarget`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!/redirect|\blocation\b/i.test(source.text)) return {}

    function faultOf({ value, before }: Start, target: Node): string | undefined {
      if (uncheckedFieldsOf(source, value, target).length > 0)
        return before ? 'afterSlash' : 'unchecked'
      return isUncheckedPath(source, value, target) ? 'ownPath' : undefined
    }

    function check(target: Node) {
      if (isCreated(target)) return
      for (const start of startsOf(source, target)) {
        const messageId = faultOf(start, target)
        if (!messageId) continue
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
