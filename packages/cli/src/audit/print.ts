import { colour, count, inColourOf, json, plural, table } from '../io/terminal.js'
import type { Audit } from './audit.js'
import { doubtLines, formatLines, placeOf } from './print-files.js'

const MAX_ROWS = 25

function headline({ requests, rejected, rejectedThatSucceeded, withoutStatus }: Audit): string {
  const [number, text] =
    withoutStatus === requests
      ? [
          rejected,
          `${plural(rejected, 'request')} would be rejected. The input has no statuses to say which of them succeeded.`,
        ]
      : [
          rejectedThatSucceeded,
          `${plural(rejectedThatSucceeded, 'request')} that succeeded (2xx or 3xx) would now be rejected.`,
        ]
  return colour.bold(inColourOf(number > 0 ? 'reject' : 'allow', text))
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
  const listed = bypasses.slice(0, MAX_ROWS)
  const rows = listed.map((bypass) => [bypass.prefix, count(bypass.count), bypass.example])
  const guardedPaths = [...new Set(listed.flatMap((bypass) => bypass.guardedPaths))]
  return [
    colour.bold(
      colour.red(
        `Suspected bypass of ${bypasses.length === 1 ? 'a check' : `${count(bypasses.length)} checks`}: refused or redirected, but served in another spelling.`,
      ),
    ),
    ...table([['prefix', 'served', 'example'], ...rows]),
    ...moreRows(bypasses.length),
    'This is a suspicion: a visitor who is signed in also gets 200. To close it, your options need:',
    `"guardedPaths": ${JSON.stringify(guardedPaths)}`,
    ...incomplete,
  ]
}

const moreRows = (rows: number): string[] =>
  rows > MAX_ROWS ? [`${plural(rows - MAX_ROWS, 'more row')} in --json.`] : []

function groupLines({ groups }: Audit): string[] {
  if (groups.length === 0) return []
  const rows = groups
    .slice(0, MAX_ROWS)
    .map((group) => [
      group.action,
      group.code,
      group.part,
      group.prefix,
      count(group.requests),
      count(group.succeeded),
      group.example,
    ])
  const [head = '', ...body] = table([
    ['action', 'rule', 'part', 'prefix', 'requests', 'succeeded', 'example'],
    ...rows,
  ])
  return [colour.bold(head), ...body, ...moreRows(groups.length)]
}

function suggestionLines({ overrides, cautions, uncovered }: Audit): string[] {
  const lines =
    overrides.length > 0
      ? [
          'To keep successful requests working, add these after your own overrides:',
          json({ overrides }),
          ...cautions.map(colour.yellow),
        ]
      : []
  if (uncovered === 0) return lines
  return [
    ...lines,
    `No override is suggested for ${plural(uncovered, 'successful request')}: spellings that attacks use, such as traversal, NUL and disguised paths, never get one. Nor does a spelling that could skip a check once it is allowed: list the checks below its prefix in guardedPaths, and audit again. The list stops at 100 rules.`,
  ]
}

export function printAudit(audit: Audit, reportsOnly: boolean): string {
  const notes = [
    ...(reportsOnly
      ? ['The options are in report mode. This is what they would do once enforced.']
      : []),
    ...(audit.notPlain > 0
      ? [
          `The path is not plain in ${plural(audit.notPlain, 'request')} that the rules do not reject. The guard may still redirect or reject such a path, because it sees your router and files, and audit does not.`,
        ]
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
