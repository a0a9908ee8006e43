import { readFileSync } from 'node:fs'
import type { Override, Policy } from '@percentguard/core'
import { compileGuardOptions, policyOf } from '@percentguard/core/internal'
import { cannotRead, Failure } from './io/failure.js'

export interface PolicyFlags {
  readonly config?: string
  readonly preset?: string
  readonly basePath?: string
}

/** The adapters' options, from `--config` and the flags that win over it. */
export class Settings {
  readonly policy: Policy
  readonly basePath: string
  readonly reportsOnly: boolean
  private readonly options: { readonly overrides?: readonly Override[] }

  private constructor(options: object) {
    const config = compileGuardOptions(options)
    this.options = options
    this.policy = policyOf(config.policy)
    this.basePath = config.basePath
    this.reportsOnly = config.policy.mode === 'report'
  }

  static load({ config, preset, basePath }: PolicyFlags): Settings {
    const stored = config === undefined ? {} : readOptions(config)
    // The file is checked by itself first, so that its faults are named as its own.
    Settings.checked(stored, `${config}: `)
    return Settings.checked(
      {
        ...stored,
        ...(preset !== undefined && { preset }),
        ...(basePath !== undefined && { basePath }),
      },
      '',
    )
  }

  private static checked(options: object, source: string): Settings {
    try {
      return new Settings(options)
    } catch (error) {
      throw new Failure((error as Error).message.replace('percentguard: ', () => source))
    }
  }

  /** These settings once `mode` is `enforce`, with more overrides after their own. */
  enforced(overrides: readonly Override[] = []): Settings {
    return new Settings({
      ...this.options,
      mode: 'enforce',
      overrides: [...(this.options.overrides ?? []), ...overrides],
    })
  }

  /** The target as the app gets it: the proxy's log and the address bar have `basePath` before it. */
  withoutBase(target: string): string {
    if (!this.basePath || !target.startsWith(this.basePath)) return target
    const rest = target.slice(this.basePath.length)
    if (rest === '' || rest[0] === '?') return `/${rest}`
    return rest[0] === '/' ? rest : target
  }
}

function readOptions(file: string): object {
  let text: string
  try {
    text = new TextDecoder().decode(readFileSync(file))
  } catch (error) {
    throw cannotRead(file, error)
  }
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Failure(
      `${file} is not JSON in UTF-8, which has no comments or trailing commas: ${(error as Error).message}`,
    )
  }
}
