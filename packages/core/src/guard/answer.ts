// The guard's own answer to a request that it refuses: a page for a person, or JSON for a program.
// It never names an option. Advice for the developer goes to the log.
import type { PercentGuardError } from '../rules/error.js'
import type { Answer } from './outcome.js'

/** `text/html;q=0` says that HTML is not wanted. */
const WANTS_HTML = /text\/html(?!\s*;\s*q=0(?!\.\d*[1-9]))/i

const GARBLED = 'This address seems to be cut off or garbled.'
/** By the code, or else by the part of the request. */
const FOR_A_VISITOR: Record<string, string> = {
  'malformed-escape': GARBLED,
  'invalid-utf8': GARBLED,
  'letter-case': 'This address has capital letters where the site uses small ones.',
  'trailing-slash': 'This address has one slash too many at its end.',
  'too-long': 'This address is too long.',
  form: 'The form holds characters that this site does not accept.',
  cookie: 'A cookie in your browser holds characters that this site does not accept.',
}
const OTHERWISE = 'This address is not written in the way that this site expects.'

/** What the answer depends on, besides the error. */
export interface Visit {
  readonly accept: string | undefined
  /** The part of the request that was refused. */
  readonly part: string
  readonly basePath: string
  /** The path on this site that the visitor may have meant. A person follows a link, and a gateway does not. */
  correctedPath(): string | undefined
}

export function answerFor({ status, code, message }: PercentGuardError, visit: Visit): Answer {
  const title = status === 414 ? 'URI Too Long' : 'Bad Request'
  const answer = (type: string, body: string) => ({
    status,
    headers: { 'Content-Type': type, Vary: 'Accept' },
    body,
  })
  if (!WANTS_HTML.test(visit.accept ?? '')) {
    // Problem details, as in RFC 9457.
    const problem = { type: 'about:blank', title, status, detail: message, code }
    return answer('application/problem+json', JSON.stringify(problem))
  }
  const corrected = visit.correctedPath()
  const page = [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="color-scheme" content="light dark"><title>${status} ${title}</title>`,
    '<body style="font: 1.125rem/1.5 system-ui, sans-serif; max-width: 34rem; margin: 3rem auto; padding: 0 1rem">',
    `<h1>This page cannot be shown</h1><p>${FOR_A_VISITOR[visit.part] ?? FOR_A_VISITOR[code] ?? OTHERWISE}</p>`,
    corrected ? link(corrected, 'Try the corrected address') : '',
    link(`${visit.basePath}/`, 'Go to the home page'),
    `<p><small>Error ${status}: <code>${code}</code></small></p></body></html>\n`,
  ]
  return answer('text/html; charset=utf-8', page.join('\n'))
}

const link = (path: string, text: string) =>
  `<p><a href="${path.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)}">${text}</a></p>`
