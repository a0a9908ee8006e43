import type { Rule, SourceCode } from 'eslint'
import type { Node } from 'estree'
import { literalText, nameOf, parentOf, withWrappers } from '../syntax.js'
import { libraryFunctionOf } from '../values/library.js'
import { redirectTargetOf, setsHeaders } from '../values/response.js'
import { findVariable } from '../values/variables.js'
import { HOLE, isJoin, isWholeText, outlineOf, type Part, partsOf, valuesOf } from './parts.js'

/** A value that is joined into a URL. The fragment counts as query. */
export interface UrlValue {
  value: Node
  place: 'userinfo' | 'host' | 'path' | 'query'
}

const URL_NAMES = /(?:url|uri|href|link|endpoint|origin)$/i
/** Functions whose first argument is a URL. */
const TAKES_URL =
  /^(?:encodeURI|percentguard\.withQuery|fetch|Request|node-fetch|undici\.(?:fetch|request)|(?:axios|got|ky|superagent|https?)(?:\.(?:get|post|put|patch|delete|head|request))?)$/

const ABSOLUTE = /^(?:https?|wss?):\/\//i
/** A database's URL has a password too, so any scheme counts here. */
const HAS_USERINFO = /^[a-z\0][a-z\d+.\0-]*:\/\/[^/?#]*@/i
const QUERY_FIELD = /[?&][\w.[\]\0-]{1,64}=/
/** Prose, markup and SQL hold one of these. A URL does not. */
const NOT_URL = /[\s<>"]/
const ENDS_IN_HOST = /^(?:[a-z\d+.\0-]*:|\0)?\/\/[^/?#]*$/i

const hasUrlName = (node: Node): boolean => URL_NAMES.test(nameOf(node) ?? '')

/** Whether the expression is fetched, redirected to, or stored under a name such as `url`. */
function isUsedAsUrl(source: SourceCode, text: Node): boolean {
  const node = withWrappers(text)
  const up = parentOf(node)
  switch (up?.type) {
    case 'VariableDeclarator':
      // Only `fetch(path)` tells that `const path = '/users/' + id` is a URL.
      return hasUrlName(up.id) || (isWholeText(text) && isReadAsUrl(source, up))
    case 'AssignmentExpression':
      return hasUrlName(up.left)
    case 'Property':
      return hasUrlName(up) || nameOf(up) === 'Location'
    case 'NewExpression':
      return up.arguments[0] === node && /^(?:URL|Request|WebSocket)$/.test(nameOf(up.callee) ?? '')
    case 'CallExpression': {
      if (redirectTargetOf(source, up) === node) return true
      const [first = node] = up.arguments
      if (first !== node)
        return /^location$/i.test(literalText(first) ?? '') && setsHeaders(source, up)
      return TAKES_URL.test(libraryFunctionOf(source, up.callee))
    }
    default:
      return false
  }
}

/** Whether the text names another server, or the code hands it to one. A link or a redirect goes to the browser. */
export const isOutbound = (source: SourceCode, text: Node): boolean =>
  outlineOf(partsOf(source, text)).includes('://') || isSent(source, text, true)

function isSent(source: SourceCode, text: Node, follows: boolean): boolean {
  let up = parentOf(withWrappers(text))
  while (up && (isJoin(up) || /^(?:Conditional|Logical)/.test(up.type))) up = parentOf(up)
  if (up?.type === 'CallExpression' || up?.type === 'NewExpression')
    return !/redirect|location|^(?:set|header|setHeader)$/i.test(nameOf(up.callee) ?? '')
  const holder = up?.type === 'AssignmentExpression' ? up.left : up
  const variable = holder?.type === 'VariableDeclarator' ? holder.id : holder
  if (variable?.type !== 'Identifier')
    return /^(?:ur[li]|path)$/.test((holder && nameOf(holder)) ?? '')
  const uses = follows ? findVariable(source, variable, variable.name)?.references : []
  return (uses ?? []).some((use) => use.isRead() && isSent(source, use.identifier as Node, false))
}

function isReadAsUrl(source: SourceCode, declarator: Node): boolean {
  const [variable] = source.getDeclaredVariables(declarator)
  return (variable?.references ?? []).some(
    (use) => use.isRead() && isUsedAsUrl(source, use.identifier as Node),
  )
}

/** `/files/${name}` may as well be a file's path, so a path alone needs a sign that it is a URL. */
function isUrl(source: SourceCode, text: Node, parts: readonly Part[]): boolean {
  const outline = outlineOf(parts)
  if (NOT_URL.test(outline) || !/[/?&]/.test(outline)) return false
  if (ABSOLUTE.test(outline) || HAS_USERINFO.test(outline) || QUERY_FIELD.test(outline)) return true
  const [base] = parts
  return (typeof base === 'object' && hasUrlName(base)) || isUsedAsUrl(source, text)
}

function placeAfter(before: string, outline: string): UrlValue['place'] | undefined {
  if (ENDS_IN_HOST.test(before))
    return /^[^/?#]*@/.test(outline.slice(before.length)) ? 'userinfo' : 'host'
  // In `?${query}` the value may be a whole query, which must keep its `&` and `=`.
  if (/[?#]/.test(before) || QUERY_FIELD.test(before))
    return /[?&#\0]$/.test(before) ? undefined : 'query'
  // In `/page${rest}` and `${path}${rest}` it may bring its own `/` or `?`.
  const startsSegment = /[/._@:-]$/.test(before) && !before.endsWith(HOLE)
  return startsSegment && before.includes('/') ? 'path' : undefined
}

/** The values that a text joins into a URL. There are none if the text is not a URL. */
export function urlValuesOf(source: SourceCode, text: Node): UrlValue[] {
  const parts = partsOf(source, text)
  if (!isUrl(source, text, parts)) return []
  const outline = outlineOf(parts)
  return valuesOf(parts).flatMap(({ value, before }) => {
    const place = placeAfter(before, outline)
    return place ? [{ value, place }] : []
  })
}

/** Listeners that call `visit` once for each value that the file joins into a URL. */
export function onUrlValue(
  source: SourceCode,
  visit: (found: UrlValue, text: Node) => void,
): Rule.RuleListener {
  const seen = new Set<Node>()
  function read(text: Node) {
    if (!isWholeText(text)) return
    for (const inUrl of urlValuesOf(source, text)) {
      if (!seen.has(inUrl.value)) visit(inUrl, text)
      seen.add(inUrl.value)
    }
  }
  return { TemplateLiteral: read, BinaryExpression: read }
}
