import type { SourceCode } from 'eslint'
import type { Node } from 'estree'
import { literalText, nameOf, parentOf } from '../syntax.js'
import { accessOf, parameterOf } from './access.js'
import { exportNameOf, injectedInto, isNodeHandler, ROUTED_EXPORT } from './handlers.js'
import { CALL, type Origin } from './origins.js'
import { type Field, routeOf, startsWithFixedText } from './routes.js'

/** The steps from a context to its request. */
const TO_REQUEST = /^(?:event\.)?(?:(?:node\.)?req\.|request\.)?/

/** The ways to read a decoded value of each part. The group, if there is one, is the field's name. */
const READS: readonly (readonly [Field['part'], RegExp])[] = [
  ['params', /^(?:params|param\.\(\))\.([^.]+)(?!.*\(\))/],
  ['params', /^param\.\(\)$/],
  ['query', /^(?:(?:URL\.)?query|searchParams|(?:query|queries)\.\(\))\.([^.]+)(?!.*\(\))/],
  ['query', /^query\.\(\)$/],
  ['query', /^(?:URL|url|nextUrl)(?:\.clone\.\(\))?\.searchParams\.get\.\(\)(?:\.\[\])?$/],
  ['body', /^(?:body|(?:parseBody|json)\.\(\))\.([^.]+)(?!.*\(\))/],
  ['body', /^formData\.\(\)\.get\.\(\)(?:\.\[\])?$/],
]

/** Each way to read a value spells one of these. `@param` is only a comment. */
const WORDS = /(?<!@)\b(?:params?|query|queries|body)\b|\.json\(\)|Param|Query|Body|ormData/

/** A quick test that lets a rule skip a file. */
export const mayReadRequest = (source: SourceCode): boolean => WORDS.test(source.text)

/** The field that a NestJS decorator such as `@Query('q')` has put into a parameter. */
function injectedField(source: SourceCode, origin: Origin): Field | undefined {
  const start = parameterOf(source, origin)
  const injected = start && injectedInto(start.parameter)
  if (!injected || start.path.includes(CALL)) return undefined
  const name = injected.name ?? start.path[0]
  return name === undefined ? undefined : { part: injected.part, name }
}

/** The field of the request, if the origin is text that the client sent and the framework has decoded. */
export function fieldOf(source: SourceCode, origin: Origin): Field | undefined {
  if (origin.path.at(-1) === 'length') return undefined
  const access = accessOf(source, origin)
  if (!access) return injectedField(source, origin)
  const path = access.path.replace(TO_REQUEST, '')
  for (const [part, pattern] of READS) {
    const match = pattern.exec(path)
    if (!match) continue
    const keys = origin.calls.at(-1)?.arguments ?? []
    // With no argument, Hono's `c.req.query()` gives all the fields.
    if (!match[1] && keys.length === 0) return undefined
    const name = match[1] ?? keys.map(literalText).find(Boolean) ?? ''
    return { part, name, route: access.handler && routeOf(access.handler) }
  }
  return undefined
}

/** `req.cookies.a`, `cookies.get('a')`, the same with `.value` in Next.js and Astro, and `getCookie()`. */
const COOKIE = /(?:^|\.)(?:cookies(?:\.\(\))?\.(?:get\.\(\)(?:\.value)?|[^.]+)|getCookie\.\(\))$/

/** Whether the origin is a cookie's value. A login page often copies `?next=` into one. */
export const isCookie = ({ root, path }: Origin): boolean =>
  COOKIE.test([nameOf(root), ...path].join('.'))

const PATH = /^(?:originalUrl|(?:req\.|request\.)?path|(?:event\.)?(?:URL|url)\.pathname)$/

/** Whether the code shows that the handler gets every path: in `app.use(handler)`, or under `/*`. */
function servesEveryPath(source: SourceCode, handler: Node): boolean {
  const call = parentOf(handler)
  const isUsed = call?.type === 'CallExpression' && source.getText(call.callee) === 'app.use'
  return (
    (isUsed && call.arguments[0] === handler) || /^\/?\{?\*/.test(routeOf(handler)?.pattern ?? '')
  )
}

/** Whether the origin is the request's own path, in a handler that a path such as `//a` may reach. */
export function isOpenPath(source: SourceCode, origin: Origin, needsProof: boolean): boolean {
  const { path = '', handler } = accessOf(source, origin) ?? {}
  if (!handler || startsWithFixedText(routeOf(handler))) return false
  if (needsProof && !servesEveryPath(source, handler)) return false
  // The `url` of a Fetch request is absolute, so it cannot begin with `//`.
  if (isNodeHandler(handler)) return path === 'url' || PATH.test(path)
  return PATH.test(path) && !ROUTED_EXPORT.test(exportNameOf(handler))
}
