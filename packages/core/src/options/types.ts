import type { ActionOf, CodeOf, Part } from '../rules/catalogue.js'
import type { PresetName } from '../rules/presets.js'

/**
 * `report` gives the same findings as `enforce`, but every request goes on unchanged.
 * @example const mode: Mode = 'report'
 */
export type Mode = 'enforce' | 'report'

/**
 * Actions by part and rule.
 * @example const rules: Rules = { path: { 'encoded-separator': 'reject' } }
 */
export type Rules = {
  readonly [P in Part]?: { readonly [C in CodeOf<P>]?: ActionOf<P, C> }
}

/**
 * Other rules for some paths or parameters. Stricter rules apply to every spelling of `prefix`.
 * Exceptions apply only to a path that begins with exactly that prefix, and stays below it.
 * @example const override: Override = { prefix: '/legacy', mode: 'report' }
 */
export interface Override {
  /** Literal segments and whole-segment `:name`s. @default '/' */
  readonly prefix?: string | undefined
  /**
   * Decoded names of query parameters, form fields or cookies. For a stricter rule, `file` also matches
   * `[file]` and `file[0]` in a query or form. Not with path rules or `mode`.
   */
  readonly names?: readonly string[] | undefined
  readonly rules?: Rules | undefined
  readonly mode?: Mode | undefined
}

/**
 * The options of a policy: plain JSON, checked once.
 * @example const options: PolicyOptions = { preset: 'strict', mode: 'report' }
 */
export interface PolicyOptions {
  /** Ignored, so that an options file can name its JSON Schema. */
  readonly $schema?: string
  /** @default 'recommended' */
  readonly preset?: PresetName | undefined
  /** @default 'enforce' */
  readonly mode?: Mode | undefined
  /** Prefixes that the app protects. Any other spelling of one is refused, letter case and `;` too. */
  readonly guardedPaths?: readonly string[] | undefined
  /** Changes to the preset. */
  readonly rules?: Rules | undefined
  /** Later ones win. */
  readonly overrides?: readonly Override[] | undefined
  readonly limits?: {
    /** A longer target is refused unread. @default 65536 */
    readonly targetLength?: number | undefined
    /** How many decodes a value may take: 1 to 16. @default 8 */
    readonly depth?: number | undefined
  }
}
