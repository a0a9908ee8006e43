import { COOKIE, FORM } from '../detect/alphabets.js'
import { scanRules } from '../detect/scan.js'
import { detectValue } from '../detect/value.js'
import type { Config } from '../options/compile.js'
import { INVALID_UTF8 } from '../rules/bits.js'
import { NO_FINDINGS, nameLabel, type Verdict } from '../rules/finding.js'
import { forEachCookie } from '../syntax/pairs.js'
import { pathOf } from '../syntax/target.js'
import { Findings } from './findings.js'
import { judgePairs } from './judge-parts.js'
import { Scope } from './scope.js'

const ALLOWED: Verdict = Object.freeze({
  action: 'allow',
  wouldBe: 'allow',
  code: undefined,
  findings: NO_FINDINGS,
})

const LATIN_1 = /^(?:iso-?8859-1|latin-?1|windows-1252)$/i

function scopeOf(config: Config, target: string | undefined): Scope {
  const readable = target !== undefined && target.length <= config.targetLength
  return new Scope(config, readable ? pathOf(target) : undefined)
}

export function inspectForm(config: Config, text: string, target?: string, charset = ''): Verdict {
  const watched = config.watched.form & ~(LATIN_1.test(charset) ? INVALID_UTF8 : 0)
  const suspected = scanRules(text, 0, text.length, FORM) & watched
  if (!suspected) return ALLOWED
  const scope = scopeOf(config, target)
  const findings = new Findings()
  judgePairs({ text, config, scope, findings }, 0, FORM, suspected)
  return findings.verdict(scope.mode)
}

export function inspectCookies(config: Config, header: string, target?: string): Verdict {
  const first = header.indexOf('%')
  const suspected =
    first < 0 ? 0 : scanRules(header, first, header.length, COOKIE) & config.watched.cookie
  if (!suspected) return ALLOWED
  const scope = scopeOf(config, target)
  const findings = new Findings()
  forEachCookie(header, (name, start, end) => {
    const offence = detectValue(header, start, end, COOKIE, suspected, config.depth)
    if (offence) findings.addValue(offence, scope.masks('cookie', name), name && nameLabel(name))
  })
  return findings.verdict(scope.mode)
}
