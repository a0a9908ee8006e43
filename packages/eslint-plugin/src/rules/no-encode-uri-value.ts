import type { Rule } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { quote, suggestEncoder } from '../reports.js'
import { unwrap } from '../syntax.js'
import { onUrlValue, type UrlValue, urlValuesOf } from '../text/url.js'
import { callOf, ENCODERS, libraryFunctionOf, mentionOf } from '../values/library.js'
import { originsOf } from '../values/origins.js'
import { isPlainValue } from '../values/plain.js'

const WEAK_ENCODERS = new Set(['encodeURI', 'escape'])
const mentionsWeakEncoder = mentionOf(WEAK_ENCODERS)

export const noEncodeUriValue: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Disallow `encodeURI` on a value' },
    hasSuggestions: true,
    schema: [],
    messages: {
      query: '`encodeURI` keeps `&`, `+` and `#`. A value such as `R&D` arrives as `R`.',
      path: '`encodeURI` keeps `/`, `?` and `#`. A name such as `C#.pdf` arrives as `C`. Use `encodeURIComponent`, or `encodePath` for several segments.',
      userinfo:
        '`encodeURI` keeps `@`, `:`, `/` and `#`. A password such as `a/b` breaks the URL. Use `encodeURIComponent` or `uri`.',
      escape: '`escape` keeps `+` and `/`, and does not write UTF-8. It sends `é` as `%E9`.',
      template:
        '`encodeURI` cannot tell `{{value}}` from the URL round it. A value such as `C#` arrives as `C`.',
      encode: 'Use `encodeURIComponent`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mentionsWeakEncoder(source)) return {}
    const reported = new Set<Node>()
    const callsBehind = (value: Node, functions: ReadonlySet<string>) =>
      originsOf(source, value).flatMap((origin) => callOf(origin, functions) ?? [])

    function checkValue({ value, place }: UrlValue) {
      // No encoder is right for a host, so `no-unencoded-value` alone looks at it.
      if (place === 'host') return
      for (const call of callsBehind(value, WEAK_ENCODERS)) {
        const [text] = call.arguments
        if (!text || reported.has(call) || isPlainValue(source, text)) continue
        reported.add(call)
        // A value in a path may be several segments, and a variable may have other uses.
        const isClear = place !== 'path' && call === unwrap(value)
        context.report({
          node: call,
          messageId: libraryFunctionOf(source, call.callee) === 'escape' ? 'escape' : place,
          suggest: isClear ? suggestEncoder(source, call.callee, 'encodeURIComponent') : [],
        })
      }
    }

    function checkTemplate(call: CallExpression, text: Node) {
      const raw = urlValuesOf(source, text).find(
        ({ value, place }) =>
          place !== 'host' &&
          !isPlainValue(source, value) &&
          callsBehind(value, ENCODERS).length === 0,
      )
      if (!raw || reported.has(call)) return
      reported.add(call)
      context.report({
        node: call,
        messageId: 'template',
        data: { value: quote(source, raw.value) },
      })
    }

    return {
      ...onUrlValue(source, checkValue),
      CallExpression(call) {
        const [first] = call.arguments
        if (first && libraryFunctionOf(source, call.callee) === 'encodeURI')
          checkTemplate(call, first)
      },
    }
  },
}
