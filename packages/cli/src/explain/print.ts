import { encodeComponent, type Finding } from '@percentguard/core'
import type { Explanation } from '@percentguard/core/internal'
import { colour, inColourOf, json, shown, table } from '../io/terminal.js'

/** How much of the target stands on each side of a caret. */
const CONTEXT = 36

const section = (title: string, lines: readonly string[]) =>
  lines.length > 0 ? [colour.bold(title), ...lines.map((line) => line && `  ${line}`), ''] : []

/** In ASCII, so that each character is one column wide and the caret stands true. */
const ascii = (text: string) => text.replace(/[^ -~]+/g, (run) => encodeComponent(run))

function findingLines(
  { code, part, name, action, index, excerpt, message }: Finding,
  target: string,
): string[] {
  const before =
    (index > CONTEXT ? '...' : '') + ascii(target.slice(Math.max(0, index - CONTEXT), index))
  const after =
    ascii(target.slice(index, index + CONTEXT)) + (index + CONTEXT < target.length ? '...' : '')
  return [
    `${inColourOf(action)} ${colour.bold(code)} in the ${part}${name === undefined ? '' : ` "${name}"`}`,
    `  ${before}${after}`,
    `  ${' '.repeat(before.length)}${inColourOf(action, '^'.repeat(excerpt.length || 1))}`,
    `  ${message}`,
  ]
}

function verdictLine(explanation: Explanation): string {
  const { action, wouldBe, code, target, location = '', rejectionStatus } = explanation
  if (action !== wouldBe)
    return `${inColourOf(action)}, in report mode; enforced, it would ${inColourOf(wouldBe)} (${code})`
  const details = {
    allow: 'the request goes on unchanged',
    rewrite: `the app sees ${shown(target)}`,
    redirect: `308 to ${shown(location)}`,
    reject: `${rejectionStatus} ${code}`,
  }
  return `${inColourOf(action)}: ${details[action]}`
}

function overrideLines({ wouldBe, overrides, cautions, looksLikeAnAttack }: Explanation): string[] {
  if (wouldBe === 'allow') return []
  if (overrides.length === 0)
    return ['No narrow override allows this. Change the client that sends it.']
  const attackWarning = looksLikeAnAttack
    ? [colour.red('Attacks are spelled like this. Allow it only if you know the client.')]
    : []
  return [...attackWarning, ...json({ overrides }).split('\n'), ...cautions.map(colour.yellow)]
}

export function printExplanation(explanation: Explanation): string {
  const { parts, values, findings, received, canonical, mistakes } = explanation
  const partRows = Object.entries(parts).flatMap(([name, text]) =>
    text === undefined ? [] : [[name, text]],
  )
  const valueRows = values
    .filter(({ layers, name }) => layers.length > 1 || name !== undefined)
    .map(({ part, name, layers }) => [
      name === undefined ? part : `${part} ${name.slice(0, 40)}`,
      layers.join('  ->  '),
    ])
  return [
    ...section('Parts', table(partRows)),
    ...section('Values, and each decode', table(valueRows)),
    ...section(
      'Findings',
      findings.flatMap((finding) => findingLines(finding, received)),
    ),
    ...section('Verdict', [verdictLine(explanation)]),
    ...section('Canonical form', [
      canonical === null ? 'None, until the findings are mended.' : shown(canonical),
    ]),
    ...section(
      'Likely mistakes',
      mistakes.flatMap(({ message, fixed }) => [message, `  ${colour.green(shown(fixed))}`]),
    ),
    ...section('To allow it', overrideLines(explanation)),
  ].join('\n')
}

/** For `--json`, whose fields are public. The two left out are only for the printed report. */
export const printExplanationJson = ({
  cautions,
  rejectionStatus,
  ...fields
}: Explanation): string => `${json(fields)}\n`
