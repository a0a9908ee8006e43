import { Settings } from '@percentguard/explain'
import { plural } from '../io/terminal.js'
import type { Leak, ProbeResult } from './probe.js'

/** The guard gives one spelling only to text that is made of these characters. */
const PLAIN_TEXT = /^[\w.~/:-]*$/
/** A whole segment that is a number, a UUID or a long run of hex digits. */
const ID = /(?<=\/)(?:\d+|[\da-f-]{16,})(?=\/|$)/gi
/** A first segment like `en` or `pt-BR`. Fixed text must follow, since `/:lang` alone is the whole site. */
const LANGUAGE = /^\/[a-z]{2}(?:[-_](?:[a-z]{4}|[a-z]{2}|\d{3})){0,2}(?=(?:\/:\w+)*\/[^:])/i

const forAnyLanguage = (entry: string) => entry.replace(LANGUAGE, '/:lang')

const some = (leaks: readonly Leak[]) =>
  `${plural(leaks.length, 'spelling')}, such as ${leaks[0]?.target}`

/** The advice that closes the leaks of a URL. All of it is needed: it offers no choice. */
export function fixLines(url: URL, { checkedPrefix, leaks, doubts }: ProbeResult): string[] {
  const entry = entryFor(url, checkedPrefix, leaks)
  const left = leftOpen(url, entry ? [entry] : [], leaks)
  // The rule drops a final slash, and never adds one.
  const byRule = left.filter(
    ({ kinds }) => kinds.includes('final-slash') && !url.pathname.endsWith('/'),
  )
  const byQuery = left.filter(({ kinds }) => kinds.includes('query-or-fragment'))
  const open = left.filter((leak) => !byRule.includes(leak) && !byQuery.includes(leak))

  const needsEntry =
    left.length < leftOpen(url, [], leaks).length ||
    !PLAIN_TEXT.test(entry ?? '') ||
    doubts.length > 0
  const needsGuard = byQuery.length + open.length < leaks.length
  const lines = needsGuard ? guardLines(needsEntry ? entry : undefined, byRule.length > 0) : []
  if (byQuery.length > 0)
    lines.push(
      `No option closes ${some(byQuery)}. In your check, test the path, and not the whole URL.`,
      'On Express, write req.path in place of req.url, and req.baseUrl + req.path in place of req.originalUrl.',
    )
  if (open.length > 0) lines.push(`No option closes ${some(open)}. Mend the check itself.`)
  return lines
}

function guardLines(entry: string | undefined, needsRule: boolean): string[] {
  const entries = entry ? [...new Set([entry, ...withoutEachStart(forAnyLanguage(entry))])] : []
  const options = [
    entry && `guardedPaths: [${entries.map((one) => JSON.stringify(one)).join(', ')}]`,
    needsRule && "rules: { path: { 'trailing-slash': 'redirect' } }",
  ].filter(Boolean)
  const lines = [
    `Install the guard first in your app${options.length > 0 ? ', with these options' : ''}. On Express, for example:`,
    "  import { percentGuard } from 'percentguard/express'",
    `  app.use(percentGuard(${options.length > 0 ? `{ ${options.join(', ')} }` : ''}))`,
  ]
  if (entries.length > 1)
    lines.push(
      'Write each id as :name, as in "/t/:name/billing", or the entry protects only that one id.',
      'A proxy may strip the start of the path. Keep the entry that your app sees, and set basePath to what is stripped.',
    )
  if (entry && LANGUAGE.test(entry))
    lines.push(
      'If the first segment is a language, repeat the first entry for each of your languages. :lang does not cover other spellings of the language itself.',
    )
  if (needsRule)
    lines.push(
      'The rule needs a route that the guard sees, declared without the final slash. Otherwise, mend the check.',
    )
  return lines
}

/** From outside, nothing shows whether a proxy strips `/app` from `/app/admin`. So both are listed. */
const withoutEachStart = (entry: string) =>
  [...entry.matchAll(/\/(?=[^/])/g)]
    .map(({ index }) => entry.slice(index))
    .filter((rest) => rest === entry || /\/[^:]/.test(rest))

/**
 * The entry covers all that the check was seen to test: `/api` would not do for `/api/admin`. It is
 * longer only if that closes more leaks, and has `:id` for an id and `:lang` for a language, unless
 * that closes fewer.
 */
function entryFor(url: URL, checkedPrefix: string, leaks: readonly Leak[]): string | undefined {
  const checked = checkedPrefix.split('/')
  const names = url.pathname.replace(/\/$/, '').split('/')
  let best = { entry: undefined as string | undefined, open: Number.POSITIVE_INFINITY }
  for (let length = Math.max(checked.length, 2); length <= names.length; length++) {
    const sent = names.slice(0, length)
    const pattern = sent.map((name, at) => checked[at] ?? name).join('/')
    const forAnyId = pattern.replace(ID, ':id')
    const entries = [forAnyLanguage(forAnyId), forAnyId, pattern, sent.join('/')]
    for (const entry of entries.filter(isEntry)) {
      const open = leftOpen(url, [entry], leaks).length
      if (open < best.open) best = { entry, open }
    }
  }
  return best.entry
}

/** Not every path is a valid entry. */
function isEntry(entry: string): boolean {
  try {
    return Boolean(new Settings({ guardedPaths: [entry] }))
  } catch (error) {
    if (error instanceof TypeError) return false
    throw error
  }
}

/** The leaks that the guard may let through. The probe cannot know the routes, so it assumes the worst. */
function leftOpen(url: URL, guardedPaths: string[], leaks: readonly Leak[]): readonly Leak[] {
  const settings = new Settings({ guardedPaths })
  return leaks.filter(({ target }) => {
    // The guard shows the app `/a` for `http://host/a`, so the check runs.
    if (target === url.origin + url.pathname + url.search) return false
    const { verdict, oddPath } = settings.judge({ method: 'GET', target })
    return verdict.action !== 'reject' || oddPath?.routeCouldTake
  })
}
