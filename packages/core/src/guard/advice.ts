// How to let in a request that was refused, if it is honest. Advice is tried before it is given.
import { compileOptions } from '../options/compile.js'
import { withEntries } from '../options/derive.js'
import { entryFor } from '../paths/entry.js'
import { oddnessOf } from '../paths/plain.js'
import { splitPath } from '../syntax/segments.js'
import { pathOf } from '../syntax/target.js'
import { decide } from './decide.js'
import type { Incoming } from './incoming.js'
import type { GuardConfig } from './options.js'

export interface Advice {
  /** The entry of `allowEncodedSlashes` that lets the request in, if there is a safe one. */
  readonly entry?: string
  /** Whether `preset: 'canonical'` would redirect it to a path with no odd segment. */
  readonly isSloppy?: boolean
  /** Whether it hides a slash where no safe entry can allow it, as `/admin%2Fs.txt` does. */
  readonly isBypass?: boolean
}

let canonical: ReturnType<typeof compileOptions> | undefined

export function adviceFor(config: GuardConfig, request: Incoming): Advice {
  const path = request.target.length > config.targetLength ? undefined : pathOf(request.target)
  if (path === undefined) return {}
  const entry = entryFor(path)
  if (entry && wouldPass(withEntries(config, [entry]), request)) return { entry }
  if (oddnessOf(splitPath(path)).includes('separator')) return { isBypass: !entry }
  canonical ??= compileOptions({ preset: 'canonical' })
  const { verdicts } = decide({ ...config, masks: canonical.masks }, request)
  return { isSloppy: verdicts.at(-1)?.wouldBe === 'redirect' }
}

const wouldPass = (config: GuardConfig, request: Incoming) =>
  decide(config, request).verdicts.every(
    ({ wouldBe }) => wouldBe === 'allow' || wouldBe === 'rewrite',
  )
