import type { Finding } from '@percentguard/core'
import type { Diagnosis } from './mistake.js'

/**
 * `%PUBLIC_URL%`, also with `%25`. Without an underscore the name must be a whole segment, since
 * `?q=%TEA%` is a search pattern. In `%C3%A9_MENU%20` and `%CA_X%20` each `%` begins an escape.
 */
const PLACEHOLDER =
  /%(?:25)?([A-Z]{2}[A-Z\d]*(?:_[A-Z\d]+)+)%(?:25|(?![\dA-Fa-f]{2}))|(?<=^|\/)%([A-Z]{3,})%(?=[/?]|$)/g

/** So that other checks do not take the `%` of a placeholder for text. */
export const withoutPlaceholders = (url: string): string => url.replace(PLACEHOLDER, '$1$2')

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

export function placeholder(url: string): Diagnosis | undefined {
  const [first] = url.match(PLACEHOLDER) ?? []
  if (!first) return undefined
  return {
    kind: 'placeholder',
    message: `${first} is a build placeholder that was never filled in. Set the variable, and serve the built page, not its template.`,
  }
}
