import type { Mistake } from './mistake.js'

/** `https://a.examplehttps://b.example`, where no slash came between the two. */
const AFTER_THE_HOST = /^https?:\/\/[^/?#]*?(https?:\/\/[^/?#].*)/is
/**
 * A base ends at its host, or in a path such as `/api/v1`. After other text, as in
 * `/via/https://example.com/`, the URL is a value. `path.join` leaves only one of its two slashes.
 */
const IN_THE_PATH = /^(?:\/(?:api|v\d+))*\/{0,2}(https?:)\/\/?([^/?#].*)/is

/** For a URL that has a second one after its base: the mistake, and that second URL. */
export function joinedToBase(
  url: string,
  target: string,
): { mistake: Mistake; inner: string } | undefined {
  const [, scheme, rest] = (target.startsWith('/') && IN_THE_PATH.exec(target)) || []
  const inner = AFTER_THE_HOST.exec(url)?.[1] ?? (scheme && `${scheme}//${rest}`)
  if (!inner) return undefined
  const message =
    'A base was probably joined to a URL that was absolute already. Use that URL alone, or join only its path to the base.'
  return {
    mistake: { kind: 'joined-to-base', message, changes: [{ from: url, to: inner }] },
    inner,
  }
}
