import type { Rule } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { quote, suggestEncoder, suggestRemoval } from '../reports.js'
import { unwrap } from '../syntax.js'
import { outlineOf, partsOf } from '../text/parts.js'
import { hasUrlName, isFetch, onUrlValue, type UrlValue, urlValuesOf } from '../text/url.js'
import {
  callOf,
  ENCODERS,
  libraryFunctionOf,
  mentionOf,
  VALUE_ENCODERS,
} from '../values/library.js'
import { originsOf } from '../values/origins.js'
import { isPlainValue } from '../values/plain.js'

const WEAK_ENCODERS = new Set(['encodeURI', 'escape'])
const mentionsWeakEncoder = mentionOf(WEAK_ENCODERS)
const mentionsEncoder = mentionOf([...WEAK_ENCODERS, ...VALUE_ENCODERS])

export const noEncodeUriValue: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Disallow `encodeURI` on a value, and `encodeURIComponent` on a URL' },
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
      wholeUrl:
        '`{{name}}` turns `https://` into `https%3A%2F%2F`, so the result is not a URL. Encode only the values.',
      encode: 'Use `encodeURIComponent`.',
      remove: 'Remove the call of `{{name}}`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!mentionsEncoder(source)) return {}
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

    function checkFetched(target: Node) {
      for (const call of callsBehind(target, VALUE_ENCODERS)) {
        const [url] = call.arguments
        if (!url) continue
        // A client with a base URL may be given one encoded segment.
        if (!hasUrlName(url) && !/^(?:https?:\/)?\//.test(outlineOf(partsOf(source, url)))) continue
        context.report({
          node: target,
          messageId: 'wholeUrl',
          data: { name: quote(source, call.callee) },
          suggest: call === unwrap(target) ? suggestRemoval(source, call) : [],
        })
        return
      }
    }

    return {
      ...(mentionsWeakEncoder(source) && onUrlValue(source, checkValue)),
      CallExpression(call) {
        const [first] = call.arguments
        if (!first || first.type === 'Literal') return
        if (libraryFunctionOf(source, call.callee) === 'encodeURI') checkTemplate(call, first)
        else if (isFetch(source, call)) checkFetched(first)
      },
    }
  },
}
