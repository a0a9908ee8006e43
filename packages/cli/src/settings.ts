import { readFileSync } from 'node:fs'
import { Settings } from '@percentguard/core/internal'
import { cannotRead, Failure } from './io/failure.js'

export interface PolicyFlags {
  readonly config?: string
  readonly preset?: string
  readonly basePath?: string
}

/** The adapters' options, from `--config` and the flags that win over it. */
export function loadSettings({ config, preset, basePath }: PolicyFlags): Settings {
  const stored = config === undefined ? {} : readOptions(config)
  // The file is checked by itself first, so that its faults are named as its own.
  checkSettings(stored, `${config}: `)
  return checkSettings(
    {
      ...stored,
      ...(preset !== undefined && { preset }),
      ...(basePath !== undefined && { basePath }),
    },
    '',
  )
}

function checkSettings(options: object, source: string): Settings {
  try {
    return new Settings(options)
  } catch (error) {
    throw new Failure((error as Error).message.replace('percentguard: ', () => source))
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
