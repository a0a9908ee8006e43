import { Failure } from '../io/failure.js'
import { readLines } from '../io/lines.js'
import { nameOf, Sources } from '../io/sources.js'
import { openLog } from './document.js'
import type { Entry } from './entry.js'
import { type FileSummary, LogFile, NAMED_LINES, type Place } from './log-file.js'
import { PinoRecords } from './pino.js'
import { parseShape } from './shapes.js'

/** How the reading went. These are public fields of `audit --json`. */
export interface ReadSummary {
  readonly unreadable: number
  /** The first few. */
  readonly unreadableLines: readonly Place[]
  readonly files: readonly FileSummary[]
}

const EXPECTED =
  'Expected an access log such as the common or combined format, JSON records, a HAR file, or a list of URLs, one on each line. For JSON with other keys, name them: --fields url=http.target,status=http.code'

const noRequests = (files: readonly string[]) =>
  new Failure(`found no request in ${files.map(nameOf).join(', ')}. ${EXPECTED}`)

/** Streams the requests of some logs to `emit`. `fields` is the text of `--fields`. */
export async function readLogs(
  names: readonly string[],
  emit: (entry: Entry) => void,
  fields?: string,
): Promise<ReadSummary> {
  const shapes = fields === undefined ? [] : [parseShape(fields)]
  const pino = new PinoRecords()
  const logs: LogFile[] = []
  const sources = new Sources()
  await sources.start(names)
  try {
    for (const name of names) {
      const log = new LogFile(name, { emit, pino, shapes })
      logs.push(log)
      const content = await openLog(nameOf(name), sources.read(name))
      if ('records' in content) log.addDocument(content)
      else for await (const batch of readLines(content)) for (const line of batch) log.addLine(line)
      const { readable, cause } = log.finish()
      if (cause) throw new Failure(`cannot read ${nameOf(name)}. ${cause}`)
      // An empty file among others is a log that has just been rotated.
      if (!readable) throw noRequests([name])
    }
  } finally {
    sources.stop()
  }
  pino.giveUpOldest()
  const files = logs.map((log) => log.summary())
  if (files.every(({ requests }) => requests === 0)) throw noRequests(names)
  return {
    unreadable: files.reduce((sum, { unreadable }) => sum + unreadable, 0),
    unreadableLines: logs.flatMap((log) => log.firstUnreadable).slice(0, NAMED_LINES),
    files,
  }
}
