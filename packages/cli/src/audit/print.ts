import { colour, count, inColourOf, json, optionLines, plural, table } from '../io/terminal.js'
import { type Audit, isPartial } from './audit.js'
import { doubtLines, formatLines, placeOf } from './print-files.js'

const MAX_ROWS = 25
const OUT_OF_ROOM =
  'The search for bypasses ran out of room, and may have missed some. Audit fewer lines at a time.'

/** A paragraph. What is `false` is left out. */
type Lines = readonly (string | false)[]

/** The first rows as a table, under a title and above some notes. Nothing if there are no rows. */
function section(
  title: string,
  head: string[],
  rows: readonly string[][],
  notes: Lines = [],
): Lines {
  if (rows.length === 0) return []
  const more = rows.length > MAX_ROWS && `${plural(rows.length - MAX_ROWS, 'more row')} in --json.`
  const [names = '', ...body] = table([head, ...rows.slice(0, MAX_ROWS)])
  return [title && colour.bold(title), title ? names : colour.bold(names), ...body, more, ...notes]
}

function headline(audit: Audit): string {
  const { requests, rejected, rejectedThatSucceeded, routeCouldTake, withoutStatus } = audit
  const hasStatuses = withoutStatus < requests
  const number = hasStatuses ? rejectedThatSucceeded : rejected
  if (number === 0 && isPartial(audit))
    return colour.bold(
      colour.yellow('Could not tell what would be rejected, because too little could be read.'),
    )
  const unless =
    routeCouldTake > 0
      ? ` Another ${count(routeCouldTake)} would be refused unless a route takes the odd segment: see below.`
      : ''
  const text = hasStatuses
    ? `${plural(number, 'request')} that succeeded (101, 2xx or 3xx) would now be rejected.${unless}`
    : `${plural(number, 'request')} would be rejected. The input has no statuses to say which of them succeeded.`
  const isClear =
    doubtLines(audit).length === 0 && routeCouldTake === 0 && audit.letterCase.length === 0
  return colour.bold(inColourOf(number > 0 ? 'reject' : isClear ? 'allow' : 'report', text))
}

function totalLines(audit: Audit): Lines {
  const { requests, rejected, redirected, rewritten, withoutStatus, unreadable } = audit
  const places = audit.unreadableLines.map(placeOf)
  return [
    `Of ${plural(requests, 'request')} in all: ${count(rejected)} rejected, ${count(redirected)} redirected, ${count(rewritten)} rewritten.`,
    withoutStatus > 0 &&
      withoutStatus < requests &&
      `No status was logged for ${count(withoutStatus)}.`,
    unreadable > 0 &&
      `${plural(unreadable, 'line')} could not be read: ${places.join(', ')}${unreadable > places.length ? ', ...' : '.'}`,
  ]
}

function bypassLines({ bypasses }: Audit): Lines {
  const rows = bypasses.map(({ prefix, count: served, guardedPaths, rule, example }) => [
    prefix,
    count(served),
    guardedPaths.length > 0 || rule ? 'may let it in' : 'stops it',
    example,
  ])
  const guardedPaths = [...new Set(bypasses.flatMap((bypass) => bypass.guardedPaths))]
  const title = `Suspected bypass of ${plural(bypasses.length, 'check')}: refused or redirected, but served in another spelling.`
  return section(colour.red(title), ['prefix', 'served', 'the guard', 'example'], rows, [
    'This is a suspicion: a visitor who is signed in also gets 200.',
    guardedPaths.length > 0 &&
      `A log does not show your routes. One may take an encoded slash as a value, and the guard closes letter case only in routes that it sees. To be sure, add:\n"guardedPaths": ${JSON.stringify(guardedPaths)}`,
    bypasses.some(({ rule }) => rule) &&
      'A final slash needs this rule, and a route that the guard sees, declared without the slash. Otherwise, mend the check.\n"rules": {"path": {"trailing-slash": "redirect"}}',
  ])
}

function groupLines({ groups }: Audit): Lines {
  const head = ['action', 'rule', 'part', 'prefix', 'requests', 'succeeded', 'example']
  const rows = groups.map(({ action, code, part, prefix, requests, succeeded, example }) =>
    [action, code, part, prefix].concat(count(requests), count(succeeded), example),
  )
  return section('', head, rows)
}

const SLASH_HEAD = ['pattern', 'rejected unless taken', 'redirected', 'example']

const slashRow = ({ pattern, requests, rejected, example }: Audit['slashes'][number]) => [
  pattern,
  count(rejected),
  count(requests - rejected),
  example,
]

function slashLines({ slashes }: Audit): Lines {
  const title =
    'These requests succeeded, and have an encoded or doubled slash, or a needless escape:'
  return section(title, SLASH_HEAD, slashes.map(slashRow), [
    'They pass only if a route takes them as a value, as /packages/:name does, or allowEncodedSlashes lists them. No route takes a doubled slash, a needless escape as in my%2Dorg, an upgrade, or anything under the strict preset. None took what got a 308.',
    'This report cannot see your routes. Leave out the entries that your routes make needless.',
  ])
}

function whyWithheld({ reason, check, pattern }: Audit['slashesWithoutEntry'][number]): string {
  if (reason === 'covers-check') return `it could skip a check on ${check}`
  if (reason === 'out-of-room') return `too many paths at ${check} to rule out a check`
  return pattern.startsWith('/:') ? 'it begins with an id or a name' : 'no safe entry was found'
}

function withheldLines({ slashesWithoutEntry }: Audit): Lines {
  const title =
    'These succeeded with an encoded or doubled slash, or a needless escape, and get no entry:'
  const rows = slashesWithoutEntry
    .filter(({ rejected }) => rejected > 0)
    .map((row) => [...slashRow(row), whyWithheld(row)])
  return section(title, [...SLASH_HEAD, 'why'], rows, [
    'If they are honest, list such a check in guardedPaths, and audit again. Where no entry is safe, mend the link: a slash as in /admin%2Fs.txt is how a check is bypassed. See docs/paths.md in the percentguard package.',
    slashesWithoutEntry.some(({ pattern }) => pattern.startsWith('/:')) &&
      "Where paths begin with a tenant's name, a route such as /:tenant/files/:name takes an encoded slash, and needs no entry.",
    slashesWithoutEntry.some(({ reason }) => reason === 'out-of-room') &&
      'Where there were too many paths, add the pattern yourself only after you have listed every check below it in guardedPaths.',
  ])
}

function letterCaseLines({ letterCase, letterCaseIncomplete }: Audit): Lines {
  const title = 'These succeeded, and differ from another success only in letter case:'
  const rows = letterCase.map(({ prefix, requests, twin }) => [prefix, count(requests), twin])
  return [
    ...section(title, ['prefix', 'requests', 'also succeeded'], rows, [
      'They get a 400 if a route or mount has that text in small letters. Capitals in a value, as in /users/Pat, pass. This report cannot see your routes, so it does not count them as rejected. In report mode, the guard logs each cure. See docs/honest-requests.md in the percentguard package.',
    ]),
    letterCaseIncomplete && 'There were too many paths to compare the letter case of all of them.',
  ]
}

const sloppyLines = ({ sloppy }: Audit): Lines => [
  `${plural(sloppy, 'successful request')} had a sloppy link: a doubled slash, a dot segment or a needless escape. To redirect such links, use this in place of your preset:`,
  '"preset": "canonical"',
  colour.yellow('A gateway before the app must then follow no redirect, or it skips its checks.'),
  colour.yellow(
    'For // inside a path, the redirect leads to the path with one slash, which may be another object.',
  ),
]

function suggestionLines(audit: Audit): Lines {
  const options = optionLines(audit)
  return [
    options.length > 0 && 'To keep successful requests working, add these after your own options:',
    ...options,
    ...audit.cautions.map(colour.yellow),
    audit.uncovered > 0 &&
      `No entry or override is suggested for ${plural(audit.uncovered, 'successful request')}. Sloppy links get none, nor do spellings that attacks use or that could skip a check. At most 100 overrides are suggested.`,
  ]
}

export function printAudit(audit: Audit, reportsOnly: boolean): string {
  const notes = [
    reportsOnly && 'The options are in report mode. This is what they would do once enforced.',
    audit.bypasses.length === 0 &&
      'No spelling was seen to get past a check. That is no proof: a log shows a check only where it answered 401, 403 or a redirect. "percentguard probe" tests the running site.',
    'Logs hold no forms or cookies, and no routes for letter-case, so those rules were not tried. Report mode tries them.',
  ]
  const paragraphs: Lines[] = [
    doubtLines(audit),
    bypassLines(audit),
    [audit.bypassesIncomplete && colour.yellow(OUT_OF_ROOM)],
    [headline(audit), ...totalLines(audit)],
    groupLines(audit),
    slashLines(audit),
    withheldLines(audit),
    letterCaseLines(audit),
    suggestionLines(audit),
    audit.sloppy > 0 ? sloppyLines(audit) : [],
    formatLines(audit),
    notes,
  ]
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'))
  return `${texts.filter(Boolean).join('\n\n')}\n`
}

/** For `--json`, whose fields are public. The cautions are only for the printed report. */
export const printAuditJson = ({ cautions, ...fields }: Audit): string => `${json(fields)}\n`
