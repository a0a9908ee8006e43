// The words of a line in the log: what the guard did, and how to let the request in if it is honest.
import { cautionFor } from '../paths/entry.js'
import { oddnessOf } from '../paths/plain.js'
import { decidingOf, type Finding, type Verdict } from '../rules/finding.js'
import { printable } from '../text/encode.js'
import type { Advice } from './advice.js'

const HONEST = ' If this request is honest,'
const NO_ROUTE =
  ' The guard cannot see the routes of a sub-app or a backend, or the ids in a wildcard. So write :name in that entry for each segment that is an id.'
const GATEWAY = 'A gateway before the app must then follow no redirect.'
const ONE_SLASH =
  ' That leads to the path with one slash, which may be another object. To keep both slashes, use an entry that ends in *.'
const CAUTIONS: Record<string, string> = {
  redirect: GATEWAY,
  allow: 'First make each check on that path ignore letter case, or this request skips it.',
  rewrite: `A login in a proxy before the app must then merge slashes too.${ONE_SLASH}`,
}

/**
 * A target without what may be secret: its query, what follows a `#`, and any user and password.
 * In production it ends before an odd segment, which may be a token or a URL.
 */
function pathForLog(target: string, isProduction: boolean): string {
  // A password may hold `/`, `?` and `#`, so a target that is no path is dropped up to its last `@`.
  const safe = target[0] === '/' ? target : target.slice(target.lastIndexOf('@') + 1)
  const path = safe.split(/[?#]/, 1)[0] as string
  // A URL inside the path may have them too, encoded or not.
  const [before = '', slashes] = path.split(/((?:\/|%(?:25)*2f){2})/i, 2)
  const rest = path.slice(before.length).split(/@|%(?:25)*40/)
  const segments = (rest.length > 1 ? before + slashes + rest.at(-1) : path).split('/')
  const odd = isProduction ? oddnessOf(segments).findIndex((oddness, at) => at > 0 && oddness) : -1
  return printable((odd < 0 ? segments : [...segments.slice(0, odd), '...']).join('/'), 200)
}

function adviceInWords(advice: Advice, target: string): string {
  const { entry, hasNoRoute, override, isSloppy, isBypass } = advice
  if (entry)
    return `${HONEST} add allowEncodedSlashes: ["${entry}"]. ${cautionFor(entry)}${hasNoRoute ? NO_ROUTE : ''}`
  if (override) {
    const { prefix, code, action } = override
    return `${HONEST} add overrides: [{ prefix: "${prefix}", rules: { path: { '${code}': '${action}' } } }]. ${CAUTIONS[action]}`
  }
  if (isBypass) return ' This is how a check on a path is bypassed.'
  const merges = /^\/[^?]+\/\//.test(target) ? ONE_SLASH : ''
  return isSloppy ? ` To redirect such links, set preset: 'canonical'.${merges} ${GATEWAY}` : ''
}

/** Says what the guard did, or in report mode would do. */
export function describeVerdict(
  verdict: Verdict,
  method: string,
  target: string,
  advice: Advice,
  isProduction: boolean,
): string {
  const { action, wouldBe, code } = verdict
  const { name, part, message } = decidingOf(verdict) as Finding
  // A parameter's name and the advice are made of the target, perhaps of what follows a `#`.
  const mayQuote = !target.includes('#')
  const where = mayQuote && name !== undefined ? `${part} ${JSON.stringify(name)}` : part
  const said = message + adviceInWords(mayQuote ? advice : {}, target)
  const [done, page] =
    code === 'unsafe-redirect'
      ? ['refused a redirect for', 'outbound.md#redirects']
      : wouldBe === 'reject'
        ? ['rejected', 'honest-requests.md']
        : [action === 'rewrite' ? 'repaired' : 'redirected', `rules.md#${code}`]
  const start = `${action === wouldBe ? done : `would ${wouldBe}`} ${method} ${pathForLog(target, isProduction)}`
  return `${start}: ${code} in the ${where}. ${said} See docs/${page} in the percentguard package.`
}
