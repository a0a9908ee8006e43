import { Failure } from '../io/failure.js'
import { readLines } from '../io/lines.js'
import { nameOf, Sources } from '../io/sources.js'
import type { Entry } from './entry.js'
import { JsonLines } from './json-lines.js'
import { parseAccessLine, parseListLine } from './text-lines.js'

const NAMED_LINES = 5

export interface Unreadable {
  count: number
  /** The first few. */
  readonly lines: { readonly file: string; readonly line: number }[]
}

function noRequests(files: readonly string[]): Failure {
  return new Failure(
    `found no request in ${files.map(nameOf).join(', ')}. Expected UTF-8 text, gzipped only if the name ends in .gz: an nginx or Apache log in the common or combined format, JSON lines from pino, pino-http or Fastify, or a list of URLs, one on each line.`,
  )
}

/** Streams the requests of some logs to `emit`. Each line may be in any of the formats. */
export async function readLogs(
  files: readonly string[],
  emit: (entry: Entry) => void,
): Promise<Unreadable> {
  const unreadable: Unreadable = { count: 0, lines: [] }
  let requests = 0
  const found = (entry: Entry) => {
    requests++
    emit(entry)
  }
  // One for all files: a log may be rotated between a request and its status.
  const jsonLines = new JsonLines(found)

  function readLine(line: string): boolean {
    if (line[0] === '{') return jsonLines.read(line)
    const entry = parseListLine(line) ?? parseAccessLine(line)
    if (entry) found(entry)
    return entry !== undefined
  }

  const sources = new Sources()
  await sources.start(files)
  try {
    for (const file of files) {
      const unreadableBefore = unreadable.count
      let anyReadable = false
      let number = 0
      for await (const batch of readLines(sources.read(file))) {
        for (const raw of batch) {
          number++
          const line = raw?.trim()
          if (line === '') continue
          if (line !== undefined && readLine(line)) anyReadable = true
          else if (unreadable.count++ < NAMED_LINES) unreadable.lines.push({ file, line: number })
        }
      }
      // An empty file among others is a log that has just been rotated.
      if (!anyReadable && unreadable.count > unreadableBefore) throw noRequests([file])
    }
  } finally {
    sources.stop()
  }
  jsonLines.finish()
  if (requests === 0) throw noRequests(files)
  return unreadable
}
