import { encodeComponent, type Finding } from '@percentguard/core'
import type { Explanation } from '@percentguard/explain'
import { colour, inColourOf, json, optionLines, shown, table } from '../io/terminal.js'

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

/** A sentence that may not apply, as no line or one. */
const optional = (text: string | undefined, paint: (text: string) => string = String) =>
  text === undefined ? [] : [paint(shown(text))]

function verdictLines({ verdict: { action, text, url }, caution }: Explanation['wording']) {
  return [
    [...(action ? [`${inColourOf(action)}:`] : []), text, ...optional(url)].join(' '),
    ...optional(caution, colour.yellow),
  ]
}

function mistakeLines({ message, readings = [], changes = [] }: Explanation['mistakes'][number]) {
  const details = [
    ...table(readings.map(({ charset, text }) => [charset, text])),
    ...changes.map(({ from, to }) => `${shown(from)}  ->  ${colour.green(shown(to))}`),
  ]
  return [shown(message), ...details.map((line) => `  ${line}`)]
}

function adviceSection(explanation: Explanation): string[] {
  const { noOverride, manual, attack } = explanation.wording
  const options = optionLines(explanation)
  const see = manual && `See ${manual} in the percentguard package.`
  const cautions = explanation.cautions.flatMap((caution) => optional(caution, colour.yellow))
  return options.length === 0
    ? section('Advice', [...optional(noOverride), ...optional(see)])
    : section('To allow it', [...optional(attack, colour.red), ...options, ...cautions])
}

export function printExplanation(explanation: Explanation): string {
  const { parts, values, findings, received, canonical, mistakes, mended, wording } = explanation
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
    ...section('Findings', [
      ...findings.flatMap((finding) => findingLines(finding, received)),
      ...optional(wording.onlyReported),
    ]),
    ...section('Verdict', verdictLines(wording)),
    ...section('Canonical form', optional(canonical ?? wording.noCanonical)),
    ...section('Likely mistakes', [
      ...mistakes.flatMap(mistakeLines),
      ...optional(wording.noMended),
    ]),
    ...section('Mended URL', optional(mended, colour.green)),
    ...section('Assumed', explanation.assumptions.map(shown)),
    ...adviceSection(explanation),
  ].join('\n')
}

/** For `--json`, whose fields are public. Those left out are only for the page and the report. */
export const printExplanationJson = ({ method, wording, ...fields }: Explanation): string =>
  `${json({ ...fields, caution: wording.caution, advice: wording.noOverride })}\n`
