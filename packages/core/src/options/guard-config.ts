import { parsePrefix } from '../paths/prefix.js'
import { checkAllowList, checkOrigins, type Destination } from '../redirect/allow-list.js'
import { judgeRedirect, withBasePath } from '../redirect/judge.js'
import { type Config, compileOptions, POLICY_KEYS } from './compile.js'
import { withEntries } from './derive.js'
import { checkChoice, checkList, checkObject, checkString, invalid, quote } from './shape.js'

/** The options of an adapter, checked. They are here so that the command line checks them alike. */
export interface GuardConfig extends Config {
  readonly basePath: string
  readonly respond: boolean
  readonly findDisguises: boolean
  readonly traceDoubleDecoding: boolean
  readonly redirects: RedirectConfig
}

export interface RedirectConfig {
  /** Whether the app set any of this, or a `basePath`. */
  readonly given: boolean
  readonly origins: readonly Destination[]
  /** The origins and the allow list. */
  readonly destinations: readonly Destination[]
  readonly fallback: string
  /** What is put before a path: with `addBasePath` the `basePath`, and else nothing. */
  readonly prefix: string
  readonly check: (typeof REDIRECT_CHECKS)[number]
}

export const REDIRECT_CHECKS = ['off', 'report', 'enforce'] as const

const REDIRECT_KEYS = ['origin', 'allow', 'fallback', 'check', 'addBasePath'] as const
const GUARD_KEYS = [
  'allowEncodedSlashes',
  'basePath',
  'respond',
  'findDisguises',
  'onVerdict',
  'redirects',
  'routes',
  'traceDoubleDecoding',
] as const

export function compileGuardOptions(options: unknown): GuardConfig {
  const given = checkObject(options, 'options', [...POLICY_KEYS, ...GUARD_KEYS])
  // Key by key, because `...rest` would miss what a class defines with a getter.
  const policy = Object.fromEntries(POLICY_KEYS.map((key) => [key, given[key]]))
  const { basePath = '', onVerdict } = given
  if (onVerdict !== undefined && typeof onVerdict !== 'function') {
    invalid('onVerdict', `must be a function, not ${quote(onVerdict)}.`)
  }
  checkList(given.routes, 'routes', checkListedRoute)
  const base = checkBasePath(checkString(basePath, 'basePath'))
  return {
    ...withEntries(compileOptions(policy), given.allowEncodedSlashes),
    basePath: base,
    respond: checkBoolean(given.respond, 'respond', true),
    findDisguises: checkBoolean(given.findDisguises, 'findDisguises', true),
    traceDoubleDecoding: checkBoolean(given.traceDoubleDecoding, 'traceDoubleDecoding', false),
    redirects: checkRedirects(given.redirects, base),
  }
}

function checkBoolean(value: unknown, where: string, byDefault: boolean): boolean {
  if (value === undefined || typeof value === 'boolean') return value ?? byDefault
  return invalid(where, `must be true or false, not ${quote(value)}.`)
}

/** It may have other keys, as the routes of Hono do. */
function checkListedRoute(route: unknown, where: string): void {
  const { method, path }: { method?: unknown; path?: unknown } = Object(route)
  if (typeof method !== 'string' || typeof path !== 'string' || !/^[/*]/.test(path))
    invalid(
      where,
      'must have a method and a path, like { method: "GET", path: "/packages/:name" }.',
    )
}

function checkRedirects(redirects: unknown, basePath: string): RedirectConfig {
  const given = checkObject(redirects, 'redirects', REDIRECT_KEYS)
  const { origin, allow, fallback = `${basePath}/`, check = 'off', addBasePath } = given
  const origins = checkOrigins(origin, 'redirects.origin')
  const destinations = [...origins, ...checkAllowList(allow, 'redirects.allow')]
  const prefix = checkBoolean(addBasePath, 'redirects.addBasePath', false) ? basePath : ''
  const result = withBasePath(judgeRedirect(fallback, destinations), prefix)
  if (!result.ok) {
    invalid(
      'redirects.fallback',
      `cannot be ${quote(fallback)} (${result.reason}). Write a path, or list its origin in "origin" or "allow".`,
    )
  }
  return {
    given: redirects !== undefined || basePath !== '',
    origins,
    destinations,
    fallback: result.location,
    prefix,
    check: checkChoice(check, 'redirects.check', REDIRECT_CHECKS),
  }
}

function checkBasePath(text: string): string {
  const prefix = parsePrefix(text || '/')
  if (!prefix?.every((segment) => segment !== undefined)) {
    invalid(
      'basePath',
      `cannot be ${quote(text)}. Write the literal path that the proxy strips, like "/app".`,
    )
  }
  return prefix.map(({ spelling }) => `/${spelling}`).join('')
}
