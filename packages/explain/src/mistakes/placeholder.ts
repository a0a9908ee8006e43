import type { Finding } from '@percentguard/core'
import { decode } from '@percentguard/core/internal'
import { checkWithoutMend } from './check.js'

/**
 * `%PUBLIC_URL%`, also with `%25`. Without an underscore the name must be a whole segment, since
 * `?q=%TEA%` is a search pattern. In `%C3%A9_MENU%20` and `%CA_X%20` each `%` begins an escape.
 */
const PLACEHOLDER =
  /%(?:25)?([A-Z]{2}[A-Z\d]*(?:_[A-Z\d]+)+)%(?:25|(?![\dA-Fa-f]{2}))|(?<=^|\/)%([A-Z]{3,})%(?=[/?]|$)/g

/** `${id}` and `{{id}}`, in decoded text. */
const TEMPLATE = /\$\{[\w.]{1,80}\}|\{\{[ +]?[\w.]{1,80}[ +]?\}\}/
const OBJECT = /\[object[ +][A-Z]\w{1,40}\]/
const MISSING = /^(?:undefined|null|NaN)(?=(?:\.\w+)?$)/

export const hasBuildPlaceholder = (target: string): boolean => target.search(PLACEHOLDER) >= 0

/** A finding at a placeholder would say to write its `%` as `%25`, which mends nothing. */
export function rewordAtPlaceholders(findings: readonly Finding[], target: string): Finding[] {
  const spans = [...target.matchAll(PLACEHOLDER)]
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
