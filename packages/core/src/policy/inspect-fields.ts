import { COOKIE, FORM } from '../detect/alphabets.js'
import { scanRules } from '../detect/scan.js'
import { detectValue } from '../detect/value.js'
import type { Config } from '../options/compile.js'
import { INVALID_UTF8 } from '../rules/bits.js'
import { ALLOWED, nameLabel, type Verdict } from '../rules/finding.js'
import { forEachCookie } from '../syntax/pairs.js'
import { Findings } from './findings.js'
import { judgePairs } from './judge-parts.js'
import { Scope } from './scope.js'

const LATIN_1 = /^(?:iso-?8859-1|latin-?1|windows-1252)$/i

export function inspectForm(config: Config, text: string, target?: string, charset = ''): Verdict {
  const watched = config.watched.form & ~(LATIN_1.test(charset) ? INVALID_UTF8 : 0)
  const suspected = scanRules(text, 0, text.length, FORM) & watched
  if (!suspected) return ALLOWED
  const scope = new Scope(config, target)
  const findings = new Findings()
  judgePairs({ text, scope, findings }, 0, FORM, suspected)
  return findings.verdict(scope.mode)
}

export function inspectCookies(scope: Scope, header = ''): Verdict {
  const { watched, depth } = scope.config
  const first = header.indexOf('%')
  const suspected = first < 0 ? 0 : scanRules(header, first, header.length, COOKIE) & watched.cookie
  if (!suspected) return ALLOWED
  const findings = new Findings()
  forEachCookie(header, (name, start, end) => {
    const offence = detectValue(header, start, end, COOKIE, suspected, depth)
    if (offence) findings.addValue(offence, scope.masks('cookie', name), name && nameLabel(name))
  })
  return findings.verdict(scope.mode)
}
