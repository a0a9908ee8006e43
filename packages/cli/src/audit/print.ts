import { colour, count, inColourOf, json, optionLines, plural, table } from '../io/terminal.js'
import { type Audit, isPartial } from './audit.js'
import { doubtLines, formatLines, placeOf } from './print-files.js'

const MAX_ROWS = 25

/** A table of the first rows, under a head. */
function tableLines(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const more = rows.length - MAX_ROWS
  return [
    ...table([head, ...rows.slice(0, MAX_ROWS)]),
    ...(more > 0 ? [`${plural(more, 'more row')} in --json.`] : []),
  ]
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
    ? `${plural(number, 'request')} that succeeded (2xx or 3xx) would now be rejected.${unless}`
    : `${plural(number, 'request')} would be rejected. The input has no statuses to say which of them succeeded.`
  const isClear = doubtLines(audit).length === 0 && routeCouldTake === 0
  return colour.bold(inColourOf(number > 0 ? 'reject' : isClear ? 'allow' : 'report', text))
}

function totalLines(audit: Audit): string[] {
  const { requests, rejected, redirected, rewritten, withoutStatus, unreadable, unreadableLines } =
    audit
  const lines = [
    `Of ${plural(requests, 'request')} in all: ${count(rejected)} rejected, ${count(redirected)} redirected, ${count(rewritten)} rewritten.`,
  ]
  if (withoutStatus > 0 && withoutStatus < requests)
    lines.push(`No status was logged for ${count(withoutStatus)}.`)
  if (unreadable > 0) {
    const places = unreadableLines.map(placeOf)
    lines.push(
      `${plural(unreadable, 'line')} could not be read: ${places.join(', ')}${unreadable > places.length ? ', ...' : '.'}`,
    )
  }
  return lines
}

function bypassLines({ bypasses, bypassesIncomplete }: Audit): string[] {
  const incomplete = bypassesIncomplete
    ? [
        colour.yellow(
          'The search for bypasses ran out of room for prefixes, and may have missed some. Audit fewer lines at a time.',
        ),
      ]
    : []
  if (bypasses.length === 0) return incomplete
  const rows = bypasses.map((bypass) => [
    bypass.prefix,
    count(bypass.count),
    bypass.guardedPaths.length > 0 ? 'lets it in' : 'stops it',
    bypass.example,
  ])
  const guardedPaths = new Set(bypasses.flatMap((bypass) => bypass.guardedPaths))
  return [
    colour.bold(
      colour.red(
        `Suspected bypass of ${bypasses.length === 1 ? 'a check' : `${count(bypasses.length)} checks`}: refused or redirected, but served in another spelling.`,
      ),
    ),
    ...tableLines(['prefix', 'served', 'the guard', 'example'], rows),
    'This is a suspicion: a visitor who is signed in also gets 200.',
    ...(bypasses.some((bypass) => bypass.guardedPaths.length === 0)
      ? ['If a route takes such a spelling as a value, list its prefix in guardedPaths to stop it.']
      : []),
    ...(guardedPaths.size > 0
      ? [
          'To stop what the guard lets in, your options need:',
          `"guardedPaths": ${JSON.stringify([...guardedPaths])}`,
        ]
      : []),
    ...incomplete,
  ]
}

function groupLines({ groups }: Audit): string[] {
  if (groups.length === 0) return []
  const [head = '', ...body] = tableLines(
    ['action', 'rule', 'part', 'prefix', 'requests', 'succeeded', 'example'],
    groups.map(({ action, code, part, prefix, requests, succeeded, example }) => [
      action,
      code,
      part,
      prefix,
      count(requests),
      count(succeeded),
      example,
    ]),
  )
  return [colour.bold(head), ...body]
}

const SLASH_HEAD = ['pattern', 'rejected', 'redirected', 'example']

const slashRow = ({ pattern, requests, rejected, example }: Audit['slashes'][number]) => [
  pattern,
  count(rejected),
  count(requests - rejected),
  example,
]

function slashLines({ slashes }: Audit): string[] {
  if (slashes.length === 0) return []
  return [
    colour.bold('These requests succeeded, and have an encoded or doubled slash:'),
    ...tableLines(SLASH_HEAD, slashes.map(slashRow)),
    'They pass only if a route takes them as a value, as /packages/:name does, or allowEncodedSlashes lists them. No route takes a doubled slash, and under the strict preset none takes an encoded one.',
    'This report cannot see your routes. Leave out the entries that your routes make needless.',
  ]
}

function withheldLines({ slashesWithoutEntry }: Audit): string[] {
  if (slashesWithoutEntry.length === 0) return []
  const rows = slashesWithoutEntry.map((row) => {
    const reasons = {
      'covers-check': `it could skip a check on ${row.check}`,
      'no-fixed-text': 'it covers every check, and guardedPaths is not set',
      'no-entry': 'none fits, or there are too many patterns',
    }
    return [...slashRow(row), reasons[row.reason]]
  })
  return [
    colour.bold('These succeeded with an encoded or doubled slash, and get no entry:'),
    ...tableLines([...SLASH_HEAD, 'why'], rows),
    'If they are honest, list the checks that an entry would cover in guardedPaths ([] if there are none), and audit again. Where no entry fits, as for a leading //, mend the client.',
  ]
}

function suggestionLines(audit: Audit): string[] {
  const { cautions, uncovered } = audit
  const options = optionLines(audit)
  return [
    ...(options.length > 0
      ? ['To keep successful requests working, add these after your own options:', ...options]
      : []),
    ...cautions.map(colour.yellow),
    ...(uncovered > 0
      ? [
          `Nothing is suggested that would let ${plural(uncovered, 'successful request')} pass. Spellings that attacks use, such as traversal and NUL, get no suggestion, nor do those that could skip a check. A request that needs an entry gets its overrides once that entry is in your options. The overrides stop at 100 rules.`,
        ]
      : []),
  ]
}

export function printAudit(audit: Audit, reportsOnly: boolean): string {
  const notes = [
    ...(reportsOnly
      ? ['The options are in report mode. This is what they would do once enforced.']
      : []),
    ...(audit.bypasses.length === 0
      ? [
          'No spelling was seen to get past a check. That is no proof: a log shows a check only where it answered 401, 403 or a redirect. "percentguard probe" tests the running site.',
        ]
      : []),
    'Logs hold no forms or cookies, so those rules were not tried. Report mode tries them.',
  ]
  const paragraphs = [
    doubtLines(audit),
    bypassLines(audit),
    [headline(audit), ...totalLines(audit)],
    groupLines(audit),
    slashLines(audit),
    withheldLines(audit),
    suggestionLines(audit),
    formatLines(audit),
    notes,
  ]
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`
}

/** For `--json`, whose fields are public. The cautions are only for the printed report. */
export const printAuditJson = ({ cautions, ...fields }: Audit): string => `${json(fields)}\n`
