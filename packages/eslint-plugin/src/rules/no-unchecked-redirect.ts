import type { Rule } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { parentOf, receiverOf } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { partsOf, valuesOf } from '../text/parts.js'
import { isCheckedBefore } from '../values/checks.js'
import { mayReadRequest, requestOriginsOf } from '../values/request.js'
import { isRedirect } from '../values/response.js'

/** `res.status(201).location(url)` names what was created. No browser goes there. */
function isCreated(target: Node): boolean {
  const setter = parentOf(target)
  const before = setter?.type === 'CallExpression' ? receiverOf(setter) : undefined
  const [status] = before?.type === 'CallExpression' ? before.arguments : []
  return status?.type === 'Literal' && status.value === 201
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
      useHelper: 'Check the target with `safeRedirectTarget`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!/\b(?:redirect|location)\b/i.test(source.text) || !mayReadRequest(source)) return {}

    function check(target: Node) {
      if (isCreated(target)) return
      const [first] = valuesOf(partsOf(source, target))
      // Only the start of a target chooses the site. One slash does not settle it: `//` starts a host.
      if (!first || (first.before !== '' && first.before !== '/')) return
      const origins = requestOriginsOf(source, first.value)
      if (origins.every((origin) => isCheckedBefore(source, origin, target))) return
      context.report({
        node: target,
        messageId: first.before ? 'afterSlash' : 'unchecked',
        data: { value: quote(source, first.value) },
        suggest: suggestHelper(source, target, 'safeRedirectTarget', asArgument(source, target)),
      })
    }

    return {
      ...onHeader(source, 'location', check),
      'CallExpression:exit'(call: SimpleCallExpression) {
        if (!isRedirect(source, call)) return
        // The status comes first in Express and last in Fastify and Hono.
        const [first, second] = call.arguments
        const target = first?.type === 'Literal' && typeof first.value === 'number' ? second : first
        if (target) check(target)
      },
    }
  },
}
