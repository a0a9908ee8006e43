import type { CompiledOverride, Config } from '../options/compile.js'
import { applyPatch, type Masks } from '../options/masks.js'
import type { Mode } from '../options/types.js'
import { mayBeUnder, staysUnder } from '../paths/match.js'
import { type ReadPath, readPath } from '../paths/readings.js'
import type { Part } from '../rules/catalogue.js'
import { decodeField } from '../syntax/pairs.js'

interface Selected {
  readonly override: CompiledOverride
  /** False for `/registry/../admin` under `/registry`: it gets stricter rules, but no exceptions. */
  readonly mayLoosen: boolean
}

/** The mode and the rule tables in force for one path. */
export class Scope {
  readonly mode: Mode
  /** The mode for a disguise of one of `guardedPaths`, which no override's `mode` can loosen. */
  readonly guardedMode: Mode
  /** Absent if the target has no path, or the options have no prefix but `/` to compare it with. */
  readonly path: ReadPath | undefined
  /** Whether an override here has `names`. If none has, a parameter's name need not be decoded. */
  private readonly hasNames: boolean = false
  private readonly config: Config
  private readonly selected: Selected[] = []

  constructor(config: Config, path: string | undefined) {
    const { prefixLength, depth } = config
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
      const mayLoosen = everywhere || (read !== undefined && staysUnder(read, prefix))
      this.selected.push({ override, mayLoosen })
      if (mode === 'enforce' || (mode && mayLoosen)) this.mode = mode
      if (mode === 'enforce') this.guardedMode = mode
      if (names) this.hasNames = true
    }
  }

  /** For each rule, an action at least as strong as the one that any parameter's name would get. */
  strongestMasks(part: Part): Masks {
    let masks = this.config.masks[part]
    for (const { override, mayLoosen } of this.selected)
      masks = applyPatch(masks, override.patches[part], mayLoosen && !override.names)
    return masks
  }

  /** For a pair of a query or form, by its raw name. */
  masksOfPair(part: Part, rawName: string): Masks {
    return this.masks(part, this.hasNames ? decodeField(rawName) : undefined)
  }

  masks(part: Part, name?: string): Masks {
    let masks = this.config.masks[part]
    for (const { override, mayLoosen } of this.selected) {
      const { names } = override
      const patch = override.patches[part]
      if (!names || (name !== undefined && names.has(name)))
        masks = applyPatch(masks, patch, mayLoosen)
      else if (name && patch.atLeastReport && part !== 'cookie' && names.mayHold(name))
        masks = applyPatch(masks, patch, false)
    }
    return masks
  }
}
