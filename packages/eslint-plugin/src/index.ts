import type { ESLint, Linter, Rule } from 'eslint'
import { noDoubleDecode } from './rules/no-double-decode.js'
import { noDoubleEncode } from './rules/no-double-encode.js'
import { noEncodeUriValue } from './rules/no-encode-uri-value.js'
import { noRawContentDisposition } from './rules/no-raw-content-disposition.js'
import { noUncheckedRedirect } from './rules/no-unchecked-redirect.js'
import { noUnencodedValue } from './rules/no-unencoded-value.js'

/** A test keeps the version equal to the packages'. */
export const meta = {
  name: '@percentguard/eslint-plugin',
  version: '0.5.0',
  namespace: 'percentguard',
}

export const rules: Record<string, Rule.RuleModule> = {
  'no-double-decode': noDoubleDecode,
  'no-double-encode': noDoubleEncode,
  'no-encode-uri-value': noEncodeUriValue,
  'no-raw-content-disposition': noRawContentDisposition,
  'no-unchecked-redirect': noUncheckedRedirect,
  'no-unencoded-value': noUnencodedValue,
}

/** The rules whose reports are mostly real mistakes: see docs/eslint.md. */
const recommended: Linter.Config = {
  name: 'percentguard/recommended',
  rules: {
    'percentguard/no-double-decode': 'warn',
    'percentguard/no-double-encode': 'warn',
    'percentguard/no-encode-uri-value': 'warn',
    'percentguard/no-unchecked-redirect': 'warn',
  },
}

export const configs: { readonly recommended: Linter.Config } = { recommended }

/**
 * The ESLint plugin.
 * @example export default [percentguard.configs.recommended]
 */
const plugin: ESLint.Plugin & { configs: typeof configs } = { meta, rules, configs }
recommended.plugins = { percentguard: plugin }

export default plugin
