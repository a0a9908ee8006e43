import type { RuleCode, TargetVerdict } from '@percentguard/core'
import { statusOf } from '@percentguard/core/internal'
import type { Remedy } from './allowing.js'
import type { Explanation, Wording } from './explanation.js'
import type { NoVerdict } from './schemes.js'
import type { Settings } from './settings.js'

type Facts = Omit<Explanation, 'wording'> & TargetVerdict

export const NO_WEB_ADDRESS =
  'No browser sends this. A web address has "http://" or "https://", a valid host, and a port of at most 65535.'
export const NO_VERDICT: Record<NoVerdict, string> = {
  'other-scheme':
    'This is a valid URL, but its scheme is not http or https. No web server gets it, so the guard has no verdict.',
  'no-url':
    'This is no valid URL, so the guard has no verdict. A URL has a scheme such as "https://", a valid host, and a port of at most 65535.',
}
const INSTEAD = {
  bypass: 'A hidden slash like this is how a check on a path is bypassed, so no entry is offered.',
  canonical:
    "To redirect such links, set preset: 'canonical'. It is looser than 'strict'. A gateway before the app must then not follow redirects, or a request gets past its login.",
  nothing: 'No override or entry is safe to suggest. Change the client that sends it.',
}
const ONE_SLASH = ' The redirect leads to the path with one slash, which may be another object.'
const THE_APP_CHECKS =
  'That value is for the app to check. If a check on the path lies inside it, list that in guardedPaths.'
const IF_IT_GOES_ON = {
  'taken-by-route': `A route in your options takes the odd segment as a value. ${THE_APP_CHECKS}`,
  'taken-by-entry': `Your allowEncodedSlashes or an override takes the odd segment as a value. ${THE_APP_CHECKS}`,
  unchecked:
    'Nothing takes the odd segment as a value, but your options do not refuse such a path. It may get past a check.',
  refused: undefined,
}
const UNLESS_ROUTED =
  'A route takes it with a parameter that has fixed text before it, as in /packages/:name. This check cannot see your routes.'
const FOR_A_FINAL_SLASH =
  "Unless your app adds that slash, set rules: { path: { 'trailing-slash': 'redirect' } }."

/** What the rules for a route's spelling may do. Only a running app shows that. */
function routeDoubtsOf({ received, parts: { path }, findings }: Facts, settings: Settings) {
  const small = path.replace(/%..|[A-Z]/g, (text) => (text[1] ? text : text.toLowerCase()))
  const doubt = (code: RuleCode, route: string, cure: string) => {
    const action = settings.actionOf(code, received)
    const isOff = action === 'allow' || action === 'report'
    const result = isOff ? `it may get past a check. ${cure}` : `${code} will ${action} it.`
    return `This check cannot tell if your router takes the path to a route ${route}. If so, ${result}`
  }
  return [
    small !== path &&
      settings.mayRoute(small) &&
      !(settings.knowsRoutes && settings.mayRoute(path)) &&
      doubt('letter-case', 'in small letters', "Set 'letter-case': 'reject'."),
    /.\/$/.test(path) &&
      settings.mayRoute(path.slice(0, -1)) &&
      !findings.some(({ code }) => code === 'trailing-slash') &&
      doubt('trailing-slash', 'with no final slash', FOR_A_FINAL_SLASH),
  ]
}

function cautionOf(facts: Facts, settings: Settings): string {
  const { oddPath, wouldBe } = facts
  if (wouldBe !== 'allow' && wouldBe !== 'rewrite') return ''
  const onOdd = oddPath && (oddPath.routeCouldTake ? UNLESS_ROUTED : IF_IT_GOES_ON[oddPath.status])
  return [onOdd, ...routeDoubtsOf(facts, settings)].filter(Boolean).join(' ')
}

function verdictOf(facts: Facts): Wording['verdict'] {
  const { action, wouldBe, code, target, location } = facts
  if (facts.oddPath?.withoutRoute)
    return { action, text: 'only if a route takes the odd segment; otherwise a 400' }
  if (action !== wouldBe)
    return { action, text: `in report mode; enforced, it would ${wouldBe} (${code})` }
  const outcomes = {
    allow: { text: 'the request goes on unchanged' },
    rewrite: { text: 'the app sees', url: target },
    redirect: { text: '308 to', url: location },
    reject: { text: `${code && statusOf(code)} ${code}` },
  }
  return { action, ...outcomes[action] }
}

export function wordingOf(facts: Facts, instead: Remedy['instead'], settings: Settings): Wording {
  const { wouldBe, findings, canonical, mistakes, mended, overrides, allowEncodedSlashes } = facts
  const caution = cautionOf(facts, settings)
  const isOffered = overrides.length + allowEncodedSlashes.length > 0
  const merges = instead === 'canonical' && /[^/]\/\//.test(facts.parts.path)
  return {
    verdict: verdictOf(facts),
    ...(caution && { caution }),
    ...(findings.some(({ action }) => action === 'report') && {
      onlyReported: 'A finding marked "report" refuses nothing. A correct URL can have one.',
    }),
    ...(canonical === null && { noCanonical: 'None, until the findings are mended.' }),
    ...(mistakes.length > 0 &&
      mended === undefined && {
        noMended: 'No whole URL is offered: a part of it is unknown, or it would still not pass.',
      }),
    ...((instead || wouldBe === 'reject' || wouldBe === 'redirect') &&
      !isOffered &&
      facts.code !== 'invalid-target' && {
        noOverride: INSTEAD[instead ?? 'nothing'] + (merges ? ONE_SLASH : ''),
      }),
    ...(instead && { manual: 'docs/paths.md' }),
    ...(facts.looksLikeAnAttack &&
      overrides.length > 0 && {
        attack: 'Attacks are spelled like this. Allow it only if you know the client.',
      }),
  }
}
