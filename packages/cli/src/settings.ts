import { existsSync, readFileSync } from 'node:fs'
import { Settings } from '@percentguard/explain'
import { cannotRead, Failure } from './io/failure.js'
import { warn } from './io/terminal.js'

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

const USUAL_FILE = 'percentguard.json'

/** No file is read unless it is named, so that a command gives the same result in every folder. */
export function hintAtUnusedOptions({ config }: PolicyFlags): void {
  if (config === undefined && existsSync(USUAL_FILE))
    warn(`${USUAL_FILE} is not used. To judge by it, pass --config ${USUAL_FILE}.`)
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
      `${file} is not JSON in UTF-8. Remove any comments or trailing commas, and do not save it as UTF-16, as PowerShell's > does. ${(error as Error).message}`,
    )
  }
}
