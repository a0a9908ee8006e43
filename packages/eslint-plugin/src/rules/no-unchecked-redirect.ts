import type { Rule } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { methodOf, parentOf, receiverOf } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { partsOf, valuesOf } from '../text/parts.js'
import { isCheckedBefore } from '../values/checks.js'
import { mayReadRequest, requestOriginsOf } from '../values/request.js'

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
        'The client chooses `{{value}}`. A value such as `{{example}}` sends the visitor to another site.',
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
        messageId: 'unchecked',
        data: {
          value: quote(source, first.value),
          example: '//example.org'.slice(first.before.length),
        },
        suggest: suggestHelper(source, target, 'safeRedirectTarget', asArgument(source, target)),
      })
    }

    return {
      ...onHeader('location', check),
      'CallExpression:exit'(call: SimpleCallExpression) {
        const method = methodOf(call)
        if (method !== 'redirect' && method !== 'location') return
        // The status comes first in Express and last in Fastify and Hono.
        const [first, second] = call.arguments
        const target = first?.type === 'Literal' && typeof first.value === 'number' ? second : first
        if (target) check(target)
      },
    }
  },
}
