import type { PercentGuardError } from '@percentguard/core'

/** A whole response, which an adapter sends in its framework's own way. */
export interface Answer {
  readonly status: number
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
}

/** 308 keeps the method and body. `no-store`, because browsers would cache it past a policy change. */
export function repairAnswer(location: string): Answer {
  return { status: 308, headers: { Location: location, 'Cache-Control': 'no-store' }, body: '' }
}

/** RFC 9457 problem details. */
export function problemAnswer({ status, code, message }: PercentGuardError): Answer {
  const title = status === 414 ? 'URI Too Long' : 'Bad Request'
  return {
    status,
    headers: { 'Content-Type': 'application/problem+json' },
    body: JSON.stringify({ type: 'about:blank', title, status, detail: message, code }),
  }
}
