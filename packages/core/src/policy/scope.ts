import type { CompiledOverride, Config } from '../options/compile.js'
import { applyPatch, type Masks, rankOf, watchedIn } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { mayBeUnder, staysUnder } from '../paths/match.js'
import type { Prefix } from '../paths/prefix.js'
import { type ReadPath, readPath } from '../paths/readings.js'
import { bitOf } from '../rules/bits.js'
import { ACTIONS, type Action, type Part, type RuleCode } from '../rules/catalogue.js'
import { type Finding, type TargetVerdict, verdictOf } from '../rules/finding.js'
import { decodeField } from '../syntax/pairs.js'
import { pathOf } from '../syntax/target.js'

interface Selected {
  readonly override: CompiledOverride
  /** False for `/registry/../admin` under `/registry`: it gets stricter rules, but no exceptions. */
  readonly getsExceptions: boolean
}

/** The mode and the rule tables in force for one path. */
export class Scope {
  readonly mode: Mode
  /** The mode for `guardedPaths`. An override's `mode: 'report'` does not turn that list off. */
  readonly guardedMode: Mode
  /** Absent if the target has no path, or the options have no prefix but `/` to compare it with. */
  readonly path: ReadPath | undefined
  /** How many of the path's first segments an entry of `allowEncodedSlashes` takes. */
  readonly allowListedSegments: number = 0
  /** That entry's prefix. */
  readonly entry: Prefix = []
  readonly config: Config
  /** Whether an override here has `names`. If none has, a parameter's name need not be decoded. */
  private readonly hasNames: boolean = false
  private readonly sentPath: string | undefined
  private readonly selected: Selected[] = []

  constructor(config: Config, target: string | undefined) {
    const { prefixLength, depth, targetLength } = config
    const path = target === undefined || target.length > targetLength ? undefined : pathOf(target)
    this.sentPath = path
    const read =
      path !== undefined && prefixLength > 0 ? readPath(path, prefixLength, depth) : undefined
    this.config = config
    this.path = read
    this.mode = config.mode
    this.guardedMode = config.mode
    for (const override of config.overrides) {
      const { prefix, mode, names, routed } = override
      const everywhere = prefix.length === 0
      if (!everywhere && !routed && !(read && mayBeUnder(read, prefix))) continue
      const getsExceptions = everywhere || (read !== undefined && staysUnder(read, prefix))
      this.selected.push({ override, getsExceptions })
      if (mode === 'enforce' || (mode && getsExceptions)) this.mode = mode
      if (mode === 'enforce') this.guardedMode = mode
      if (names) this.hasNames = true
      if (!getsExceptions || override.takes <= this.allowListedSegments) continue
      this.allowListedSegments = override.takes
      this.entry = prefix
    }
  }

  /** The scope of a repaired target. Only a new path can select other overrides. */
  for(target: string): Scope {
    const isSame = target.length <= this.config.targetLength && pathOf(target) === this.sentPath
    return isSame ? this : new Scope(this.config, target)
  }

  /** The action of one rule for the path. */
  actionOf(code: RuleCode): Action {
    return ACTIONS[rankOf(bitOf(code), this.masks('path'))] as Action
  }

  /** The verdict for a target that has only this finding. */
  verdictOf(finding: Finding, target: string): TargetVerdict {
    return { ...verdictOf(finding, this.mode), target }
  }

  /** For each rule, an action at least as strong as the one that any parameter's name would get. */
  strongestMasks(part: Part): Masks {
    let masks = this.config.masks[part]
    for (const { override, getsExceptions } of this.selected)
      masks = applyPatch(masks, override.patches[part], getsExceptions && !override.names)
    return masks
  }

  /** For a pair of a query or form, by its raw name. */
  masksOfPair(part: Part, rawName: string): Masks {
    return this.masks(part, this.hasNames ? decodeField(rawName) : undefined)
  }

  /** For a parameter's `name`, or for the `segment` of the path at an index. */
  masks(part: Part, name?: string, segment = 0): Masks {
    let masks = this.config.masks[part]
    for (const { override, getsExceptions } of this.selected) {
      const { names, takes } = override
      if (takes > 0 && segment >= takes) continue
      const patch = override.patches[part]
      if (!names || (name !== undefined && names.has(name)))
        masks = applyPatch(masks, patch, getsExceptions)
      else if (name && watchedIn(patch) && part !== 'cookie' && names.mayHold(name))
        masks = applyPatch(masks, patch, false)
    }
    return masks
  }
}
