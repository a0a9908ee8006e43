import { createPolicy, decodeLayers } from './core.js'
import { element, fill } from './element.js'

const policy = createPolicy({ guardedPaths: ['/admin'] })

const OUTCOMES = {
  allow: 'It goes on unchanged.',
  rewrite: 'The app sees ',
  redirect: 'The client is sent to ',
  reject: 'It gets a 400.',
}

/** @param {string} text */
const code = (text) =>
  element(
    'code',
    '',
    text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (mark) => `\\u{${mark.charCodeAt(0).toString(16)}}`),
  )

/** @param {string} part @param {string} raw @param {string} [text] what a parser decodes, if not `raw` */
function layerRow(part, raw, text = raw) {
  const layers = new Set([raw, ...decodeLayers(text).slice(text.includes('%') ? 1 : 0)])
  return [element('dt', '', part), element('dd', '', ...[...layers].map(code))]
}

/** Shows what core, running here in the browser, makes of a target. @param {string} target */
export function showJudgement(target) {
  const [, path = '', query = ''] = /^([^?]*)\??(.*)$/.exec(target) ?? []
  fill(
    'layers',
    ...path
      .split('/')
      .filter(Boolean)
      .flatMap((segment) => layerRow('segment', segment)),
    ...query
      .split('&')
      .filter(Boolean)
      .flatMap((pair) => layerRow('query', pair, pair.replaceAll('+', ' '))),
  )

  const verdict = policy.inspect(target)
  const repaired = verdict.target === target ? [] : [code(verdict.target)]
  fill(
    'verdict',
    element('strong', verdict.action, `${verdict.action}. `),
    OUTCOMES[verdict.action],
    ...repaired,
  )
  fill(
    'findings',
    ...verdict.findings.map((finding) =>
      element(
        'li',
        '',
        element('strong', finding.action, finding.code),
        ` in the ${finding.part} `,
        code(finding.excerpt),
        element('p', '', finding.message),
      ),
    ),
  )
}
