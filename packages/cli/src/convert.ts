import { once } from 'node:events'
import {
  type DecodeOptions,
  decodeComponent,
  decodeFormValue,
  displayUrl,
  encodeComponent,
  encodeFormValue,
  encodePath,
  encodeUrl,
  PercentGuardError,
} from '@percentguard/core'
import { cannotRead, EXIT, Failure } from './io/failure.js'
import { type Line, readLines } from './io/lines.js'
import { shown, warn } from './io/terminal.js'

export const CONVERTERS = {
  component: { encode: encodeComponent, decode: decodeComponent },
  path: { encode: encodePath, decode: decodeComponent },
  form: { encode: encodeFormValue, decode: decodeFormValue },
  url: { encode: encodeUrl, decode: displayUrl },
} as const

export interface ConvertFlags extends DecodeOptions {
  readonly as: keyof typeof CONVERTERS
}

export function converterFor(
  direction: 'encode' | 'decode',
  { as, charset }: ConvertFlags,
): (text: string) => string {
  if (charset === undefined) return CONVERTERS[as][direction]
  if (as === 'url')
    throw new Failure('--charset is for one value. For a whole URL, use explain --charset.')
  return (text) => CONVERTERS[as].decode(text, { charset })
}

async function* inputLines(): AsyncGenerator<Line[]> {
  try {
    // Fatal, because U+FFFD in the place of a byte would be encoded as if it had been meant.
    yield* readLines(process.stdin, { fatal: true })
  } catch (error) {
    throw cannotRead('standard input', error)
  }
}

/** Converts the argument, or each line of standard input. Gives the exit code. */
export async function convert(
  text: string | undefined,
  converter: (text: string) => string,
): Promise<number> {
  let exitCode: number = EXIT.ok
  let number = 0

  /** A refused line leaves an empty one, so that the rest stay in step with the input. */
  function refuse(reason: string): string {
    warn(text === undefined ? `line ${number}: ${reason}` : reason)
    exitCode = EXIT.rejected
    return text === undefined ? '\n' : ''
  }

  function convertLine(line: Line): string {
    number++
    if (line === undefined) return refuse('It is longer than 1 MiB.')
    try {
      // A pipe or a file gets the exact text; a terminal would obey its controls.
      return `${process.stdout.isTTY ? shown(converter(line)) : converter(line)}\n`
    } catch (error) {
      if (error instanceof PercentGuardError) return refuse(error.message)
      throw error
    }
  }

  for await (const batch of text === undefined ? inputLines() : [[text]]) {
    if (!process.stdout.write(batch.map(convertLine).join(''))) await once(process.stdout, 'drain')
  }
  return exitCode
}
