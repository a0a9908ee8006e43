import { Failure } from '../io/failure.js'
import { type Fields, valueAt } from './fields.js'
import { type OwnOrigin, ownEntries } from './har.js'
import { parseAccessLine } from './text-lines.js'
import { parseListLine } from './url-list.js'

const MAX_DOCUMENT_MIB = 100
const HEAD_BYTES = 4096
const ONE_SITE = `jq -c '.log.entries[] | select(.request.url | contains("://your.site/"))'`

/** An array of records or of lines, or a HAR file, at the start of a line. */
const START =
  /^[ \t]*(?:\[\s*(?:\{\s*"|"|\]\s*$)|\{\s*"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment)")/m

/** An array with more text below its end is only a part of some program's output. */
const MORE_AFTER_ARRAY = /(?:^[ \t]*\[.*|[\r\n])\][ \t]*[\r\n]\s*[^\s,\]}]/

export interface Document extends OwnOrigin {
  readonly kind: 'HAR' | 'JSON array'
  /** The line on which it starts. */
  readonly line: number
  readonly records: readonly unknown[]
}

type Bytes = AsyncIterable<Uint8Array>

const isData = (line: string) =>
  line.includes('{"') || parseAccessLine(line) || (parseListLine(line) && !line.startsWith('//'))

/** Where a document starts in the first text of a file, if nothing but a title is above it. */
function findStart(head: string): { index: number; line: number } | undefined {
  const index = head.search(START)
  if (index === -1) return undefined
  const above = head.slice(0, index).split(/\r\n?|\n/)
  const isPart = MORE_AFTER_ARRAY.test(head.slice(index))
  return isPart || above.some(isData) ? undefined : { index, line: above.length }
}

async function readWhole(name: string, bytes: Bytes): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of bytes) {
    size += chunk.length
    if (size > MAX_DOCUMENT_MIB * 1024 * 1024) {
      throw new Failure(
        `cannot read ${name}: it is one JSON document of more than ${MAX_DOCUMENT_MIB} MiB. Write one record on each line, with jq -c '.[]', or for a HAR file with ${ONE_SITE}`,
      )
    }
    chunks.push(chunk)
  }
  return new TextDecoder().decode(Buffer.concat(chunks))
}

function parseDocument(name: string, text: string, line: number): Document {
  let value: Fields | unknown[]
  try {
    value = JSON.parse(text)
  } catch {
    // The parser's message would quote the log, which may hold secrets.
    throw new Failure(
      `cannot read ${name}: the JSON document that starts on line ${line} is cut off or not valid.`,
    )
  }
  if (Array.isArray(value)) return { kind: 'JSON array', line, records: value }
  const entries = valueAt(value, 'log.entries')
  const own = ownEntries(Array.isArray(entries) ? entries : [])
  if (own.records.length > 0 || !own.origin) return { kind: 'HAR', line, ...own }
  throw new Failure(
    `${name} has no request to its page's origin, ${own.origin}. Choose a site with ${ONE_SITE}`,
  )
}

/** The JSON document that a file holds, or else all its bytes, to be read line by line. */
export async function openLog(
  name: string,
  source: AsyncGenerator<Uint8Array>,
): Promise<Document | Bytes> {
  let head: Uint8Array = new Uint8Array()
  while (head.length < HEAD_BYTES) {
    const { done, value } = await source.next()
    if (done) break
    head = Buffer.concat([head, value])
  }
  async function* all() {
    yield head
    yield* source
  }
  const start = findStart(new TextDecoder().decode(head))
  if (!start) return all()
  return parseDocument(name, (await readWhole(name, all())).slice(start.index), start.line)
}
