import type { Rule } from 'eslint'
import { asArgument, quote, suggestEncoder } from '../reports.js'
import { parentOf, withWrappers } from '../syntax.js'
import { onUrlValue } from '../text/url.js'
import { isCheckedBefore } from '../values/checks.js'
import { libraryFunctionOf } from '../values/library.js'
import { fieldOf, mayReadRequest, requestOriginsOf } from '../values/request.js'
import { isWildcard } from '../values/routes.js'

export const noUnencodedValue: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: "Disallow putting a request's value into a URL without encoding it" },
    hasSuggestions: true,
    schema: [],
    messages: {
      path: '`{{value}}` goes into a path as it is. A value such as `../admin` leads to another path.',
      segments:
        '`{{value}}` goes into a path as it is. A value such as `../admin` leads to another path. Use `encodePath`, which keeps the slashes.',
      query:
        '`{{value}}` goes into a query as it is. A value such as `a&admin=1` adds a field of its own.',
      encode: 'Encode the value with `encodeURIComponent`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mayReadRequest(source)) return {}
    return onUrlValue(source, ({ value, place }, text) => {
      const origins = requestOriginsOf(source, value)
      if (origins.every((origin) => isCheckedBefore(source, origin, value))) return
      // A text that is encoded as a whole is a matter for `no-encode-uri-value`.
      const up = parentOf(withWrappers(text))
      if (up?.type === 'CallExpression' && libraryFunctionOf(source, up.callee) === 'encodeURI')
        return
      const fields = origins.flatMap((origin) => fieldOf(source, origin) ?? [])
      const keepsSlashes = place === 'path' && fields.some(isWildcard)
      const encoded = `encodeURIComponent(${asArgument(source, value)})`
      context.report({
        node: value,
        messageId: keepsSlashes ? 'segments' : place,
        data: { value: quote(source, value) },
        // Express 5 gives a wildcard as an array, so no one repair fits.
        suggest: keepsSlashes ? [] : suggestEncoder(source, value, encoded),
      })
    })
  },
}
