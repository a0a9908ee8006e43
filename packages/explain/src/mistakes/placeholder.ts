import type { Finding } from '@percentguard/core'
import { decode } from '@percentguard/core/internal'
import { type Check, checkWithoutMend } from './check.js'

/**
 * `%PUBLIC_URL%`, also with `%25`. Without an underscore the name must be a whole segment, since
 * `?q=%TEA%` is a search pattern. In `%C3%A9_MENU%20` and `%CA_X%20` each `%` begins an escape.
 */
const PLACEHOLDER =
  /%(?:25)?([A-Z]{2}[A-Z\d]*(?:_[A-Z\d]+)+)%(?:25|(?![\dA-Fa-f]{2}))|(?<=^|\/)%([A-Z]{3,})%(?=[/?]|$)/g

/** `<%= BASE_URL %>` and `{% url 'home' %}`: raw, as a browser sends them, or fully encoded. */
const TAG = /(?:[<{]|%3C|%7B)%(?:25)?(?:[=+ -]|%3D|%20)[^/?]{1,200}?%(?:25)?(?:[>}]|%3E|%7D)/gi

/** `${id}` and `{{ id }}`, in decoded text. */
const TEMPLATE = /\$\{[\w.()[\] +]{1,80}\}|\{\{[\w.()'|$ +-]{1,80}\}\}/
/**
 * A route's parameter as a decoded segment: `:id`, `<int:id>`, `[id]` or `{id}`. It must begin the
 * segment, since `Help:Contents` and `jobs:run` are names. Only `{id}` may follow text, as in `v{n}`.
 */
const PARAMETER =
  /^(?::[a-z_]\w+|<(?:\w+:)?[a-z_][\w-]*>|\[(?:\.{3})?[a-z_]\w*\](?=$))(?=(?:\.\w+)?$)|\{[a-z_][\w-]{0,30}\}/i
const OBJECT = /\[object[ +][A-Z]\w{1,40}\]/
const MISSING = /^(?:undefined|null|NaN)(?=(?:\.\w+)?$)/

/** The placeholders that have a `%` of their own, which the guard takes for a bad escape. */
const withPercentIn = (target: string) => [...target.matchAll(PLACEHOLDER), ...target.matchAll(TAG)]

export const hasBuildPlaceholder = (target: string): boolean => withPercentIn(target).length > 0

/** A finding at a placeholder would say to write its `%` as `%25`, which mends nothing. */
export function rewordAtPlaceholders(findings: readonly Finding[], target: string): Finding[] {
  const spans = withPercentIn(target)
  const message = 'The "%" belongs to a build placeholder. Fill it in, and do not encode it.'
  return findings.map((finding) =>
    finding.excerpt.startsWith('%') &&
    spans.some(
      ({ 0: text, index }) => index <= finding.index && finding.index < index + text.length,
    )
      ? { ...finding, message }
      : finding,
  )
}

export const buildPlaceholder = checkWithoutMend(
  'placeholder',
  (found) =>
    `${found} is a build placeholder that was never filled in. Set the variable, and serve the built page, not its template.`,
  (raw, part) => (part === 'path' ? raw : `=${raw}`).match(PLACEHOLDER)?.[0],
)

export const templateTag = checkWithoutMend(
  'placeholder',
  (found) =>
    `${decode(found)} is probably a placeholder that was never filled in. Serve the built page, not its template.`,
  (raw) => raw.match(TAG)?.[0],
)

/** In a query it is the whole value. `?q=:hover` is a search, and `?query={me}` is GraphQL. */
function parameterIn(text: string, name: string): string | undefined {
  const isParameter = text === `:${name}` || (name !== 'query' && /^\{[a-z_]\w*\}$/i.test(text))
  return isParameter ? text : undefined
}

const parameter = checkWithoutMend(
  'placeholder',
  (found) =>
    `${found} is probably a placeholder that was never filled in. It is how a route or its manual names a parameter. Put the value in its place.`,
  (raw, part, name) =>
    part === 'path'
      ? PARAMETER.exec(decode(raw))?.[0]
      : name
        ? parameterIn(decode(raw), name)
        : undefined,
)

/** Next.js names the files of a page after its route, as in `/_next/static/chunks/app/[id]/page.js`. */
export const routeParameter: Check = (url) => (url.includes('/_next/') ? undefined : parameter(url))

export const templatePlaceholder = checkWithoutMend(
  'placeholder',
  (found) =>
    `${found} is probably a placeholder that was never filled in. Look at the template that made the URL. JavaScript fills one in only between backticks.`,
  (raw) => TEMPLATE.exec(decode(raw))?.[0],
)

/** In a query, `null` is often meant. */
export const missingValue = checkWithoutMend(
  'missing-value',
  (found) =>
    `"${found}" is probably what JavaScript wrote for a value that was missing. Make the URL only once you have the value.`,
  (raw, part) => (part === 'query' && raw === 'null' ? undefined : MISSING.exec(raw)?.[0]),
)

export const objectAsText = checkWithoutMend(
  'object-as-text',
  (found) =>
    `${found} is what JavaScript writes when an object is used as text. Put one of its fields into the URL, such as its id.`,
  (raw) => OBJECT.exec(decode(raw))?.[0],
)
