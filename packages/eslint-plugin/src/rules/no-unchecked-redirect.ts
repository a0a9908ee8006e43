import type { Rule, SourceCode } from 'eslint'
import type { Node, SimpleCallExpression } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { nameOf, parentOf, receiverOf } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { outlineOf, partsOf } from '../text/parts.js'
import { type Start, startsOf } from '../text/starts.js'
import { fieldOf, isOpenPath } from '../values/request.js'
import { redirectTargetOf } from '../values/response.js'
import type { Field } from '../values/routes.js'
import { uncheckedIn } from '../values/unchecked.js'

type Fault = Partial<Field> & { id: string }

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
      ownPath:
        'The client chooses `{{value}}`. A path may begin with `//`, as in `//example.org/`, which is another site. Use `safeRedirectTarget`.',
      useHelper: 'Check the target with `safeRedirectTarget`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!/redirect|\blocation\b/i.test(source.text)) return {}

    function faultOf({ value, before }: Start, target: Node): string | undefined {
      const addsSlash = /^\0\/(?!\w)/.test(outlineOf(partsOf(source, target)))
      const [fault] = uncheckedIn(source, [value, target], (origin): Fault | undefined => {
        const field = fieldOf(source, origin)
        if (field) return { ...field, id: before ? 'afterSlash' : 'unchecked' }
        return isOpenPath(source, origin, addsSlash) ? { id: 'ownPath' } : undefined
      })
      return fault?.id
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
