import { type ActionOf, CATALOGUE, type PartOf, type RuleCode, ruleCodes } from './catalogue.js'

type Preset = { readonly [C in RuleCode]: { readonly [P in PartOf<C>]: ActionOf<P, C> } }

/**
 * The name of a built-in rule table.
 * @example const preset: PresetName = 'strict'
 */
export type PresetName = 'recommended' | 'strict' | 'canonical'

/**
 * What all presets keep:
 * - No request is refused for a cookie, which would come back on every visit.
 * - A valid query is never changed: it may be signed. Nor are bytes that are not UTF-8: the
 *   app, or a server behind it, may know their encoding.
 * - No path is rewritten in place. A proxy in front may have let `/%61dmin` through
 *   because it was not `/admin`. Only `canonical` redirects it, because a gateway may follow that.
 * - No redirect adds an escape to a path. nginx's `proxy_pass http://up/;` would take it off again,
 *   for ever: that of `[` and `]`, and before nginx 1.21.1 that of any `unencoded-character`.
 */
const recommended = Object.fromEntries(
  ruleCodes.map((code) => [code, CATALOGUE[code].recommended]),
) as Preset

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  recommended,
  strict: {
    ...recommended,
    'malformed-escape': { path: 'reject', query: 'reject', form: 'reject', cookie: 'report' },
    'invalid-utf8': { path: 'reject', query: 'reject', form: 'reject', cookie: 'report' },
    'control-character': { path: 'reject', query: 'reject', form: 'reject', cookie: 'report' },
    'double-encoding': { path: 'reject', query: 'reject', form: 'allow', cookie: 'allow' },
    'hidden-traversal': { path: 'reject', query: 'reject', form: 'reject', cookie: 'report' },
    'encoded-separator': { path: 'reject' },
    'noncanonical-escape': { path: 'reject', query: 'allow' },
    'empty-segment': { path: 'reject' },
  },
  canonical: {
    ...recommended,
    'encoded-alphanumeric': { path: 'redirect', query: 'allow' },
    'noncanonical-escape': { path: 'redirect', query: 'allow' },
    'unencoded-character': { path: 'report', query: 'allow' },
    'dot-segment': { path: 'redirect' },
    'empty-segment': { path: 'redirect' },
    'letter-case': { path: 'redirect' },
  },
}
