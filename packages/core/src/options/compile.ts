import { type Prefix, parsePrefix } from '../paths/prefix.js'
import { bitOf, ENCODED_SEPARATOR } from '../rules/bits.js'
import type { Action, Part, RuleCode } from '../rules/catalogue.js'
import { ACTIONS, actionsOf, PARTS, partsOf, ruleCodes } from '../rules/catalogue.js'
import { PRESETS, type PresetName } from '../rules/presets.js'
import { MAX_DEPTH } from '../text/decode.js'
import { applyPatch, createMasks, type Masks, namedIn, watchedIn } from './masks.js'
import { Names } from './names.js'
import { checkChoice, checkList, checkObject, checkString, invalid, quote } from './shape.js'
import type { Mode } from './types.js'

export type ByPart<T> = Readonly<Record<Part, T>>

export interface CompiledOverride {
  readonly prefix: Prefix
  readonly names: Names | undefined
  readonly patches: ByPart<Masks>
  readonly mode: Mode | undefined
  /** Whether a router has chosen it, so that its stricter rules apply however the path is spelled. */
  readonly routed: boolean
  /** How many of a path's first segments it takes as values, as an entry of `allowEncodedSlashes`. */
  readonly takes: number
}

/** Checked options, in the form that a request needs. */
export interface Config {
  readonly mode: Mode
  /** The option `rules`. */
  readonly rules: ByPart<Masks>
  /** The preset with those rules. */
  readonly masks: ByPart<Masks>
  readonly overrides: readonly CompiledOverride[]
  readonly guarded: readonly Prefix[]
  /** The rules that can give a finding under any choice of overrides. */
  readonly watched: ByPart<number>
  /** The most segments in any prefix. */
  readonly prefixLength: number
  readonly targetLength: number
  readonly depth: number
}

export const POLICY_KEYS = [
  'preset',
  'mode',
  'guardedPaths',
  'rules',
  'overrides',
  'limits',
  '$schema',
] as const
export const MODES = ['enforce', 'report'] as const
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[]
export const DEFAULT_LIMITS = { targetLength: 65_536, depth: 8 } as const

export const byPart = <T>(make: (part: Part) => T): ByPart<T> => ({
  path: make('path'),
  query: make('query'),
  form: make('form'),
  cookie: make('cookie'),
})

export function compileOptions(options: unknown): Config {
  const given = checkObject(options, 'options', POLICY_KEYS)
  const limits = checkObject(given.limits, 'limits', ['targetLength', 'depth'])
  const preset = checkChoice(given.preset ?? 'recommended', 'preset', PRESET_NAMES)
  const rules = compileRules(given.rules, 'rules')
  const overrides = checkList(given.overrides, 'overrides', compileOverride)
  const guarded = checkList(given.guardedPaths, 'guardedPaths', checkPrefix)
  return complete({
    mode: checkChoice(given.mode ?? 'enforce', 'mode', MODES),
    rules,
    masks: masksOf(preset, rules),
    overrides,
    guarded,
    targetLength: checkLimit(limits.targetLength, 'targetLength', Number.MAX_SAFE_INTEGER),
    depth: checkLimit(limits.depth, 'depth', MAX_DEPTH),
  })
}

function checkLimit(given: unknown, key: keyof typeof DEFAULT_LIMITS, most: number): number {
  const value = (given ?? DEFAULT_LIMITS[key]) as number
  if (Number.isInteger(value) && value >= 1 && value <= most) return value
  return invalid(`limits.${key}`, `must be a whole number from 1 to ${most}, not ${quote(value)}.`)
}

/** Adds what follows from the masks, overrides and guarded paths. */
export function complete<T extends Omit<Config, 'watched' | 'prefixLength'>>(
  config: T,
): T & Config {
  const { masks, overrides, guarded } = config
  const prefixes = [...guarded, ...overrides.map((override) => override.prefix)]
  const prefixLength = prefixes.reduce((most, prefix) => Math.max(most, prefix.length), 0)
  const tables = [masks, ...overrides.map((override) => override.patches)]
  const watched = byPart((part) => tables.reduce((all, table) => all | watchedIn(table[part]), 0))
  return { ...config, watched, prefixLength }
}

export function masksOf(preset: PresetName, rules: ByPart<Masks>): ByPart<Masks> {
  const rows: Record<RuleCode, Partial<ByPart<Action>>> = PRESETS[preset]
  return byPart((part) => {
    const cells = ruleCodes.map((code) => cell(code, rows[code][part] ?? 'allow'))
    return applyPatch(createMasks(cells), rules[part], true)
  })
}

const cell = (code: RuleCode, action: Action) => [bitOf(code), ACTIONS.indexOf(action)] as const

function compileRules(rules: unknown, where: string): ByPart<Masks> {
  const misplaced = ruleCodes.find((code) => Object.hasOwn(Object(rules), code))
  if (misplaced) {
    const example = `{ ${partsOf(misplaced)[0]}: { ${quote(misplaced)}: ... } }`
    invalid(where, `is keyed by part, then by rule. Write ${example}.`)
  }
  const parts = checkObject(rules, where, PARTS)
  return byPart((part) => {
    const actions = checkObject(parts[part], `${where}.${part}`, ruleCodes)
    const codes = ruleCodes.filter((code) => actions[code] !== undefined)
    return createMasks(
      codes.map((code) => cell(code, checkAction(actions[code], part, code, `${where}.${part}`))),
    )
  })
}

const anyOf = (words: readonly string[]) => words.map(quote).join(' or ')

function checkAction(action: unknown, part: Part, code: RuleCode, table: string): Action {
  const where = `${table}[${quote(code)}]`
  const choices = actionsOf(part, code)
  if (choices.length === 0)
    invalid(where, `does not apply there. Put it under ${anyOf(partsOf(code))}.`)
  if (ACTIONS.includes(action as Action) && !choices.includes(action as Action)) {
    const reason = choices.length === 1 ? 'it stops the scan' : `it has no repair in the ${part}`
    invalid(where, `cannot be ${quote(action)}: ${reason}. Use ${anyOf(choices)}.`)
  }
  return checkChoice(action, where, choices)
}

export function compileOverride(
  override: unknown,
  where: string,
  routed = false,
): CompiledOverride {
  const given = checkObject(override, where, ['prefix', 'names', 'rules', 'mode'])
  const patches = compileRules(given.rules, `${where}.rules`)
  const named = given.names !== undefined
  if (named && namedIn(patches.path)) {
    invalid(
      where,
      'has "names" with path rules, but segments have no names. Use "prefix" in an override of its own.',
    )
  }
  if (named && given.mode !== undefined) {
    invalid(
      where,
      'has "names" with "mode", which is for a whole request. Set their "rules" to "report".',
    )
  }
  const prefix = checkPrefix(given.prefix ?? '/', `${where}.prefix`)
  const allowsSlashes = namedIn(patches.path) & ~watchedIn(patches.path) & ENCODED_SEPARATOR
  return {
    prefix,
    names: named ? new Names(checkList(given.names, `${where}.names`, checkString)) : undefined,
    patches,
    routed,
    // For the whole site, that rule is commonly allowed only to silence its reports.
    takes: allowsSlashes && (routed || prefix.length > 0) ? Infinity : 0,
    mode: given.mode === undefined ? undefined : checkChoice(given.mode, `${where}.mode`, MODES),
  }
}

function checkPrefix(value: unknown, where: string): Prefix {
  const prefix = parsePrefix(checkString(value, where))
  if (prefix) return prefix
  return invalid(
    where,
    `cannot be ${quote(value)}. A prefix begins with "/" and has only literal segments and whole-segment :names, like "/admin" or "/t/:tenant/billing". It covers all below it, so it needs no "*". Write a space as %20.`,
  )
}
