// Route patterns as Hono and Fastify write them. Both routers decode a path before they match it.
// This does not, so a route takes nothing unless its fixed text was sent in the plain spelling.
import { splitPath } from '../syntax/segments.js'
import { escaper } from '../text/encode.js'
import type { Match, Role, Router } from './routes.js'

/** Hono's regular expression for a parameter, as in `/:id{[0-9]{2}}`, may hold a slash. */
const SEGMENT = /\/(?::\w+\{.*?\}(?=\??(?:\/|$))\??|[^/]*)/g
const CONSTRAINED = /^:\w+\{(.*)\}\??$/
const PARAMETER = /:\w+\??/
const asBrowsersSend = escaper('\\0- "<>`{}\\x7f-\\uffff')

/** An item of the option `routes`, as in Hono's `app.routes`. The method may be `ALL`. */
export interface ListedRoute {
  readonly method: string
  readonly path: string
}

/** It reads the list each time, so a route that is added later counts. */
export const routerOfList =
  (routes: readonly ListedRoute[]): Router =>
  (path) =>
    routes.flatMap((route) => {
      const match = matchPattern(route.path, path)
      return match ? [{ ...match, id: route, methods: [route.method.toUpperCase()] }] : []
    })

/** Matches a path against a pattern such as `/packages/:name`, `/posts/:id?` or `/admin/*`. */
export function matchPattern(
  pattern: string,
  path: string,
): Pick<Match, 'coversPrefix' | 'roles'> | undefined {
  const parts = (pattern.match(SEGMENT) ?? ['/*']).map((part) => part.slice(1))
  const segments = splitPath(path)
  const roles: Role[] = []
  for (const [at, part] of parts.entries()) {
    const isLast = at === parts.length - 1
    const isWildcard = /\*|\.\+/.test(part)
    const text = isWildcard && isLast ? segments.slice(at).join('/') : segments[at]
    if (text === undefined && part.endsWith('?')) break
    const role = text === undefined ? undefined : roleOf(part, text, isWildcard)
    if (!role) return undefined
    if (isWildcard && isLast) return { coversPrefix: true, roles }
    roles.push(role)
  }
  const coversPrefix = roles.includes('other')
  return roles.length === segments.length ? { coversPrefix, roles } : undefined
}

/** Gives nothing if the text does not fit this part of a pattern. */
function roleOf(part: string, text: string, isWildcard: boolean): Role | undefined {
  const constraint = CONSTRAINED.exec(part)?.[1]
  if (constraint !== undefined) {
    if (!new RegExp(`^(?:${constraint})$`).test(text)) return undefined
    return isWildcard ? 'other' : 'parameter'
  }
  const [before = '', ...others] = part.split(isWildcard ? '*' : PARAMETER).map(asBrowsersSend)
  if (others.length === 0) return text === before ? 'text' : undefined
  if (!text.startsWith(before) || !text.endsWith(others.at(-1) as string)) return undefined
  if (isWildcard) return 'other'
  if (text === '') return undefined
  return before ? 'text and parameter' : 'parameter'
}
