import type { Scope, SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { literalText, nameOf } from '../syntax.js'
import { CALL, type Origin, originsOf } from './origins.js'
import { changesOf, findVariable } from './variables.js'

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

/** The names of all the functions that a rule asks for. Any other method is not worth a search. */
const KNOWN_METHODS =
  /^(?:(?:en|de)code\w+|(?:un)?escape|uri|(?:build|with)Query|stringify|URLSearchParams|setCookie|fetch|[Rr]equest|get|post|put|patch|delete|head)$/

/** Kept by variable, since a file calls the same few functions again and again. */
const functionNames = new WeakMap<Node | Scope.Variable, string>()

/** The library path of the function that `callee` names, or ''. Every rule asks, so it is kept. */
export function libraryFunctionOf(source: SourceCode, callee: Node): string {
  if (callee.type === 'MemberExpression' && !KNOWN_METHODS.test(nameOf(callee) ?? '')) return ''
  const variable = callee.type === 'Identifier' && findVariable(source, callee, callee.name)
  const key = variable && changesOf(variable).length === 0 ? variable : callee
  let name = functionNames.get(key)
  if (name === undefined) {
    const [origin, other] = originsOf(source, callee)
    name = origin && !other ? libraryPathOf(origin) : ''
    functionNames.set(key, name)
  }
  return name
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
  const names = [...functions].map((path) => path.split('.').at(-1))
  const pattern = new RegExp(`\\b(?:${names.join('|')})\\b`)
  return (source) => pattern.test(source.text)
}
