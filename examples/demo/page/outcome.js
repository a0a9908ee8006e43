/** @typedef {import('../answers.js').Answer} Answer */
/** @typedef {[Answer, ...Answer[]]} Visit An answer, and then one for each redirect that was followed. */
/** @typedef {{ framework: string, bare: Visit, guarded: Visit }} Row */

/** What an answer can mean to the site. A status cannot tell that: a 200 may be a leak. */
export const OUTCOMES = {
  leak: { colour: 'harm', label: 'The secret leaked' },
  offSite: { colour: 'harm', label: 'Sent to another site' },
  failure: { colour: 'harm', label: 'The app failed' },
  unsafeName: { colour: 'harm', label: 'Download with an unsafe name' },
  garbledName: { colour: 'harm', label: 'Download with a garbled name' },
  tooLong: { colour: 'caution', label: 'Too long for Node' },
  unsafeRedirect: { colour: 'protected', label: 'Redirect refused' },
  reject: { colour: 'protected', label: 'Stopped by the guard' },
  login: { colour: 'protected', label: 'Stopped by the login' },
  cleanedName: { colour: 'protected', label: 'Download with a cleaned name' },
  appError: { colour: '', label: '' },
  download: { colour: '', label: 'Download' },
  echo: { colour: '', label: 'Values echoed, no file sent' },
  other: { colour: '', label: '' },
}

/** @typedef {keyof typeof OUTCOMES} Outcome */

/** The findings for which the guard took an action on the request. @param {Answer} answer @param {string} action */
export const findingsFor = ({ findings }, action) =>
  findings.filter((finding) => finding.action === action && finding.code !== 'unsafe-redirect')

/** The finding for which `safeRedirect` refused a target. @param {Answer} answer */
export const refusalIn = ({ findings }) => findings.find(({ code }) => code === 'unsafe-redirect')

/** @param {string} url @param {string} site */
export const staysOn = (url, site) => URL.parse(url, site)?.origin === site

/** @param {Answer} answer @param {string} site @returns {Outcome} */
export function outcomeOf(answer, site) {
  const { status, location, download, isJson, isSecret } = answer
  if (isSecret) return 'leak'
  if (location && !staysOn(location, site)) return 'offSite'
  if (status >= 500) return 'failure'
  if (status === 431) return 'tooLong'
  if (refusalIn(answer)) return 'unsafeRedirect'
  if (findingsFor(answer, 'reject').length > 0) return 'reject'
  if (status === 401) return 'login'
  if (status >= 400) return 'appError'
  if (download) return download.outcome
  return isJson && status === 200 ? 'echo' : 'other'
}

/** @param {Row[]} rows */
export const leaksWithoutGuard = (rows) =>
  rows.some(({ bare }) => bare.some(({ isSecret }) => isSecret))
