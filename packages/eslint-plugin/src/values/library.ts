import type { SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { literalText, nameOf } from '../syntax.js'
import { CALL, type Origin, originsOf } from './origins.js'

const GLOBAL_OBJECTS = new Set(['globalThis', 'global', 'window', 'self'])

const moduleName = (specifier: string): string =>
  specifier === '@percentguard/core' ? 'percentguard' : specifier.replace(/^node:/, '')

/**
 * Spells an origin that starts at a global or a module, whatever the file calls it:
 * `encodeURI.()`, `querystring.escape`, `percentguard.uri`. Anything of the file's own gives ''.
 */
export function libraryPathOf({ root, variable, path, calls }: Origin): string {
  if (root.type !== 'Identifier') return ''
  const definition = variable?.defs[0]
  if (definition?.type === 'ImportBinding') {
    // TypeScript's `import x = require()` is an import with no `source`.
    if (definition.parent.type !== 'ImportDeclaration') return ''
    const { node, parent } = definition
    const imported = node.type === 'ImportSpecifier' ? nameOf(node.imported) : undefined
    const member = imported && imported !== 'default' ? [imported] : []
    return [moduleName(String(parent.source.value)), ...member, ...path].join('.')
  }
  if (definition) return ''
  const required = root.name === 'require' && path[0] === CALL && calls[0]?.arguments[0]
  if (required) return [moduleName(literalText(required) ?? ''), ...path.slice(1)].join('.')
  return (GLOBAL_OBJECTS.has(root.name) ? path : [root.name, ...path]).join('.')
}

/** The names of the functions that a rule asks for, and usual aliases. No other call is worth a search. */
const KNOWN_NAMES =
  /^(?:enc|dec|(?:un)?esc)|^(?:uri|(?:build|with)Query|safeRedirectTarget|contentDisposition|stringify|URLSearchParams|fetch|nodeFetch|[Rr]equest|axios|got|ky|superagent|get|post|put|patch|delete|head)$/

/** The library path of the function that `callee` names, or ''. */
export function libraryFunctionOf(source: SourceCode, callee: Node): string {
  if (!KNOWN_NAMES.test(nameOf(callee) ?? '')) return ''
  const [origin, other] = originsOf(source, callee)
  return origin && !other ? libraryPathOf(origin) : ''
}

/** The call that gave the value, if it is a call of one of these library functions. */
export function callOf(origin: Origin, functions: ReadonlySet<string>): CallExpression | undefined {
  if (origin.path.at(-1) !== CALL) return undefined
  const name = libraryPathOf(origin).slice(0, -`.${CALL}`.length)
  return functions.has(name) ? origin.calls.at(-1) : undefined
}

/** Whether the origin is a `URLSearchParams`, once the last `dropped` steps of its path are left out. */
export function isSearchParams(origin: Origin, dropped = 0): boolean {
  const path = origin.path.slice(0, origin.path.length - dropped)
  if ((path.at(-1) ?? nameOf(origin.root)) === 'searchParams') return true
  return callOf({ ...origin, path }, QUERY_PARSERS) !== undefined
}

/** Whether the origin is `searchParams.get(name)`. */
export const isSearchParam = (origin: Origin): boolean =>
  origin.path.at(-1) === CALL && origin.path.at(-2) === 'get' && isSearchParams(origin, 2)

const QUERY_PARSERS = new Set(['URLSearchParams', 'url.URLSearchParams', 'percentguard.parseQuery'])

export const DECODERS: ReadonlySet<string> = new Set([
  'decodeURIComponent',
  'decodeURI',
  'unescape',
  'querystring.unescape',
  'percentguard.decodeComponent',
  'percentguard.decodeFormValue',
])

/** These encode one value, so `/`, `?` and `&` too. */
export const VALUE_ENCODERS: ReadonlySet<string> = new Set([
  'encodeURIComponent',
  'querystring.escape',
  'percentguard.encodeComponent',
  'percentguard.encodeFormValue',
])

/** These keep `/`, and encode `%`. */
export const PATH_ENCODERS: ReadonlySet<string> = new Set(['encodeURI', 'percentguard.encodePath'])

export const ENCODERS: ReadonlySet<string> = new Set([...VALUE_ENCODERS, ...PATH_ENCODERS])

/** Whether the file spells the name of one of the functions. Most do not, and a rule then skips them. */
export function mentionOf(functions: Iterable<string>): (source: SourceCode) => boolean {
  const names = [...functions].map((path) => path.slice(path.lastIndexOf('.') + 1))
  const pattern = new RegExp(`\\b(?:${names.join('|')})\\b`)
  return ({ text }) => names.some((name) => text.includes(name)) && pattern.test(text)
}
