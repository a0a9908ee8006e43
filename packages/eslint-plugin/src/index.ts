import type { ESLint, Linter, Rule } from 'eslint'

/** A test keeps the version equal to the packages'. */
export const meta = {
  name: '@percentguard/eslint-plugin',
  version: '0.1.0',
  namespace: 'percentguard',
}

export const rules: Record<string, Rule.RuleModule> = {}

const recommended: Linter.Config = { name: 'percentguard/recommended', rules: {} }

export const configs: { readonly recommended: Linter.Config } = { recommended }

/**
 * The ESLint plugin.
 * @example export default [percentguard.configs.recommended]
 */
const plugin: ESLint.Plugin & { configs: typeof configs } = { meta, rules, configs }
recommended.plugins = { percentguard: plugin }

export default plugin
