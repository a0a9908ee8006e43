import type { SourceCode } from 'eslint'
import type { Function as FunctionNode, Node } from 'estree'
import { nameOf } from '../syntax.js'
import { partsOf } from '../text/parts.js'
import { exportNameOf, isRequestParameter, METHOD_EXPORT } from './handlers.js'
import { libraryPathOf } from './library.js'
import { CALL, type Origin, originsOf } from './origins.js'
import { heldAt, placeInPattern } from './variables.js'

/** How the code reads a request. */
export interface Access {
  /**
   * The steps from the request or its context, such as `query.next`. A helper's result is spelled as
   * the property that it stands for: `getQuery(event)` is `query`, and `new URL(req.url)` is `URL`.
   */
  path: string
  handler?: FunctionNode
}

/** The parameter that an origin starts at, and the whole path from that parameter. */
export function parameterOf(source: SourceCode, { root, variable, path }: Origin) {
  const definition = variable?.defs[0]
  if (!variable || definition?.type !== 'Parameter') return undefined
  if (!heldAt(source, variable, root).includes('declared')) return undefined
  const place = placeInPattern(definition.name)
  const handler: FunctionNode = definition.node
  return { handler, parameter: place.pattern, path: [...place.path, ...path] }
}

/**
 * Only a request is read in these ways, so the function that holds it may be any function.
 * The text starts with the parameter's name, which is empty for a pattern such as `{ url }`.
 */
const UNMISTAKABLE =
  /(?:^|\.)(?:nextUrl\.|request\.(?:url$|formData\.\(\)|json\.\(\)))|^(?:\.?event|context|)\.url\.searchParams|^\.redirect$/

function accessByParameter(source: SourceCode, origin: Origin): Access | undefined {
  const start = parameterOf(source, origin)
  if (!start) return undefined
  const { handler, parameter } = start
  const [first] = start.path
  const name = nameOf(parameter) ?? ''
  const access = { path: start.path.join('.'), handler }
  // Koa's `ctx.body` is the response.
  if (first === 'body' && /^(?:ctx|context)$/.test(name)) return undefined
  const exported = exportNameOf(handler)
  // A Next.js route handler gets `params` in its second argument. Astro and SvelteKit both put them
  // in the first, but Astro leaves `%2F` and `%3F` in them, so only a SvelteKit file counts.
  if (first === 'params' && METHOD_EXPORT.test(exported))
    return parameter === handler.params[1] || /\$types|@sveltejs/.test(source.text)
      ? access
      : undefined
  // A Next.js page gets its query decoded, and its `params` as they were sent.
  if (first === 'searchParams' && /^(?:default|generateMetadata)$/.test(exported)) return access
  const isHono = first === 'req' && start.path[2] === CALL
  const isRequest =
    isHono || UNMISTAKABLE.test(`${name}.${access.path}`) || isRequestParameter(handler, parameter)
  return isRequest ? access : undefined
}

/** A request that is kept in an object, as in `relay.req.query` and `this.req.params`. */
function accessByProperty({ path }: Origin): Access | undefined {
  const at = path.indexOf('req') + 1
  const isRead = at > 0 && /^(?:query|params|body)$/.test(path[at] ?? '')
  return isRead ? { path: path.slice(at).join('.') } : undefined
}

/** Nuxt imports the helpers of h3 by itself, so they may be globals. */
const H3_HELPER = /^(?:(?:h3|nitro\/h3|#imports)\.)?(\w+)\.\(\)(.*)/
const H3_PATHS = new Map([
  ['getQuery', 'query'],
  ['readBody', 'json.()'],
  ['readFormData', 'formData.()'],
  ['getRequestURL', 'URL'],
  ['getRouterParam', 'param.()'],
  ['getRouterParams', 'params'],
])

const URL_PARSER =
  /^(?:(?:url\.)?URL(SearchParams)?|url\.parse|percentguard\.parse(Query))\.\(\)(.*)/
const OWN_URL =
  /^(?:event\.)?(?:(?:node\.)?req\.|request\.)?(?:url|originalUrl|URL|nextUrl|href|querystring|search)\b/
/** `new URLSearchParams(new URL(req.url).search)` has two parsers. The limit also ends a cycle. */
const MAX_PARSERS = 2

/** The last call in an origin that comes before the steps in `rest`. */
const callBefore = ({ calls }: Origin, rest: string) => calls.at(-rest.split(CALL).length)

function ownUrlIn(source: SourceCode, text: Node, parsers: number): Access | undefined {
  return partsOf(source, text)
    .flatMap((part) => (typeof part === 'string' ? [] : originsOf(source, part)))
    .map((origin) => accessOf(source, origin, parsers))
    .find((access) => access && OWN_URL.test(access.path))
}

/** How an origin reads the request, if it does. */
export function accessOf(source: SourceCode, origin: Origin, parsers = 0): Access | undefined {
  const library = libraryPathOf(origin)
  if (!library) return accessByParameter(source, origin) ?? accessByProperty(origin)
  if (/^Astro\.(?:url|request)\./.test(library)) return { path: origin.path.join('.') }

  const [, helper = '', afterHelper = ''] = H3_HELPER.exec(library) ?? []
  const path = H3_PATHS.get(helper)
  if (path) {
    // h3 decodes a route parameter fully only when it is asked to.
    const options = callBefore(origin, afterHelper)?.arguments.at(-1)
    const decodes = options && /\bdecode: *true/.test(source.getText(options))
    return decodes || !path.startsWith('param') ? { path: path + afterHelper } : undefined
  }

  const [isParsed, searchParams, query, rest = ''] = URL_PARSER.exec(library) ?? []
  const text = isParsed && parsers < MAX_PARSERS && callBefore(origin, rest)?.arguments[0]
  const url = text && ownUrlIn(source, text, parsers + 1)
  if (!url) return undefined
  return { ...url, path: (searchParams || query ? 'URL.searchParams' : 'URL') + rest }
}
