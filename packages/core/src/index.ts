export type { DecodeOptions } from './codec/charset.js'
export { decodeBytes, decodeComponent, decodeFormValue, decodeLayers } from './codec/decode.js'
export { encodeComponent, encodeFormValue, encodePath, type Scalar } from './codec/encode.js'
export { joinUrl } from './codec/join.js'
export { buildQuery, parseQuery, type QueryInput } from './codec/query.js'
export { type UriValue, uri } from './codec/uri.js'
export { displayUrl, encodeUrl } from './codec/url.js'
export { withQuery } from './codec/with-query.js'
export { contentDisposition, type DispositionOptions } from './filename/header.js'
export { type Disposition, parseContentDisposition } from './filename/parse.js'
export { type FilenameOptions, safeFilename } from './filename/repair.js'
export type { Mode, Override, PolicyOptions, Rules } from './options/types.js'
export { createPolicy, type Policy } from './policy/create-policy.js'
export { checkRedirect, type RedirectOptions, safeRedirectTarget } from './redirect/check.js'
export type { RedirectResult } from './redirect/judge.js'
export { canonicalize } from './repair/canonicalize.js'
export { type Action, type Part, type RuleCode, ruleCodes } from './rules/catalogue.js'
export { PercentGuardError } from './rules/error.js'
export type {
  Finding,
  FindingCode,
  RedirectRefusal,
  TargetVerdict,
  Verdict,
} from './rules/finding.js'
export type { PresetName } from './rules/presets.js'
