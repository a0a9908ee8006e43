import type { Rule } from 'eslint'
import { asArgument, quote, suggestEncoder, suggestHelper } from '../reports.js'
import { isIdName, parentOf, withWrappers } from '../syntax.js'
import { isOutbound, onUrlValue } from '../text/url.js'
import { libraryFunctionOf } from '../values/library.js'
import { fieldOf, mayReadRequest } from '../values/request.js'
import { type Field, isNamedWildcard, isWildcard } from '../values/routes.js'
import { uncheckedIn } from '../values/unchecked.js'

export const noUnencodedValue: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: "Disallow putting a request's value into a URL without encoding it" },
    hasSuggestions: true,
    schema: [],
    messages: {
      userinfo:
        '`{{value}}` goes into a user name or password as it is. A value such as `example.org/` changes the host.',
      host: 'The client chooses the host through `{{value}}`, and can lead this URL to another server. Encoding is not the fix. Compare the value with a list of allowed ones.',
      path: '`{{value}}` goes into a path as it is. A value such as `../admin` leads to another path.',
      segments:
        '`{{value}}` goes into a path as it is. A value such as `../admin` leads to another path. Use `encodePath`, which keeps the slashes.',
      query:
        '`{{value}}` goes into a query as it is. A value such as `a&admin=1` adds a field of its own.',
      encode: 'Encode the value with `encodeURIComponent`.',
      useHelper: 'Encode the value with `encodePath`, which keeps the slashes.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mayReadRequest(source)) return {}
    return onUrlValue(source, ({ value, place }, text) => {
      const fields = uncheckedIn(source, [value, value], (origin) => fieldOf(source, origin))
      if (fields.length === 0) return
      // An honest id, token or route parameter seldom needs encoding, and a false one leads only its sender astray.
      const isKey = ({ name, part }: Field) => isIdName(name) || part === 'params'
      if (fields.every(isKey) && place !== 'host' && !isOutbound(source, text)) return
      // A text that is encoded as a whole is a matter for `no-encode-uri-value`.
      const up = parentOf(withWrappers(text))
      if (up?.type === 'CallExpression' && libraryFunctionOf(source, up.callee) === 'encodeURI')
        return
      const code = asArgument(source, value)
      const asSegment = suggestEncoder(source, value, `encodeURIComponent(${code})`)
      const asPath = suggestHelper(source, value, 'encodePath', code)
      const report = (messageId: string, suggest: Rule.SuggestionReportDescriptor[]) =>
        context.report({ node: value, messageId, data: { value: quote(source, value) }, suggest })

      if (place === 'host') report(place, [])
      else if (place !== 'path') report(place, asSegment)
      // `encodePath` takes a text, and this wildcard may be an array.
      else if (fields.some(isNamedWildcard) && value.type !== 'CallExpression')
        report('segments', [])
      else if (fields.some(isWildcard)) report('segments', asPath)
      // Only a parameter of a known route is sure to be one segment. A query may hold `owner/model`.
      else if (fields.every(({ part, route }) => part === 'params' && route))
        report(place, asSegment)
      else report(place, [...asSegment, ...asPath])
    })
  },
}
