import type { Line } from '../io/lines.js'
import { findCause } from './causes.js'
import type { Document } from './document.js'
import type { Entry, Format, Logged } from './entry.js'
import { type Fields, isFields, isMessage, parseFields } from './fields.js'
import type { OwnOrigin } from './har.js'
import type { PinoRecords } from './pino.js'
import { findRequest, SHAPES, type Shape } from './shapes.js'
import { parseAccessLine, parseColumnNames, parseColumns, parsePairs } from './text-lines.js'
import { parseListLine, URL_LIST } from './url-list.js'
import { Wrappers } from './wrappers.js'

export const NAMED_LINES = 5
/** This many unreadable lines above the data may be a title, which is no cause for a warning. */
const TITLE_LINES = 3
/** Doubtful URLs wait for the rest of the file to show if it is a list, up to this much text. */
const MAX_DOUBTFUL_CHARACTERS = 64 * 1024

const PINO: Format = { name: 'pino or Fastify' }
/** A comment, or the line with which koa-logger and Hono announce a request that they log again. */
const PASSED_OVER = /^(?:#|\/\/(?:\s|$)|<-- [A-Z]+ \S+$)/
/** Where collectors and loggers keep a line or a record that another program wrote. */
const PAYLOADS = 'jsonPayload textPayload _source log message @message MESSAGE msg line'.split(' ')
const MAX_PAYLOAD_DEPTH = 3

export interface Place {
  readonly file: string
  readonly line: number
  /** Which record of the JSON document that starts on that line, from 1. */
  readonly record?: number
}

export interface FileSummary extends OwnOrigin {
  readonly file: string
  readonly formats: readonly string[]
  readonly wrappers: readonly string[]
  readonly requests: number
  readonly unreadable: number
  readonly mostlyUnreadable: boolean
  readonly unreliable: boolean
}

export interface Reading {
  readonly emit: (entry: Entry) => void
  /** One for all files: a log may be rotated between a request and its status. */
  readonly pino: PinoRecords
  /** The user's own, which come before all others. */
  readonly shapes: readonly Shape[]
}

/** Finds the requests in one file, each line on its own merits, and keeps count of the rest. */
export class LogFile {
  readonly firstUnreadable: Place[] = []
  private readonly wrappers = new Wrappers()
  private readonly formats = new Set<Format>()
  private doubtful: { readonly entry: Entry; readonly place: Place }[] = []
  private doubtfulCharacters = 0
  private document: Omit<Document, 'records'> | undefined
  private columns: readonly string[] | undefined
  /** The last unreadable line, while no URL of a list has come. It may be the head of a table. */
  private head = ''
  private cause: string | undefined
  private position = 0
  private requests = 0
  private readable = 0
  private unreadable = 0
  private title = 0

  constructor(
    private readonly file: string,
    private readonly reading: Reading,
  ) {}

  addLine(raw: Line): void {
    this.position++
    const line = raw && this.wrappers.remove(raw)
    if (line === undefined) this.tally(false)
    else if (line === '' || PASSED_OVER.test(line))
      this.columns = parseColumnNames(line) ?? this.columns
    else if (this.readText(line, 0)) this.tally(true)
    else this.addListed(line)
  }

  addDocument({ records, ...document }: Document): void {
    this.document = document
    for (const record of records) {
      if (typeof record === 'string') this.addLine(record)
      else {
        this.position++
        this.tally(isFields(record) && this.readRecord(record, 0))
      }
    }
  }

  /** Ends the file. `cause` says why it is no log, and rules out the lines that look like URLs. */
  finish(): { readonly readable: boolean; readonly cause: string | undefined } {
    this.settleDoubtful()
    for (let left = this.wrappers.unfinished; left > 0; left--) this.tally(false)
    const readable = this.readable > 0 || this.unreadable === 0
    const isLog = !this.isList() || (readable && this.requests === 0)
    return { readable, cause: isLog ? undefined : this.cause }
  }

  summary(): FileSummary {
    const { file, requests, unreadable, document } = this
    const formats = [...this.formats]
    const isHar = document?.kind === 'HAR'
    return {
      file,
      formats: isHar ? ['HAR'] : [...new Set(formats.map(({ name }) => name))],
      wrappers: [...(document && !isHar ? [document.kind] : []), ...this.wrappers.seen],
      requests,
      unreadable,
      mostlyUnreadable: unreadable - this.title > this.readable,
      unreliable: formats.some((format) => format.unreliable),
      origin: document?.origin,
      otherOrigins: document?.otherOrigins,
    }
  }

  private readText(line: string, depth: number): boolean {
    if (line[0] === '{') {
      const record = parseFields(line)
      return record !== undefined && this.readRecord(record, depth)
    }
    const row = this.columns && parseColumns(line, this.columns)
    if (row && this.readRecord(row, depth)) return true
    if (this.found(parseAccessLine(line))) return true
    const pairs = parsePairs(line)
    return pairs !== undefined && this.readRecord(pairs, depth)
  }

  /** Whether the record could be read. An app's other messages can, and are passed over. */
  private readRecord(fields: Fields, depth: number): boolean {
    return (
      this.found(findRequest(fields, this.reading.shapes)) ||
      this.reading.pino.read(fields, this.foundByPino) ||
      this.found(findRequest(fields, SHAPES)) ||
      (depth < MAX_PAYLOAD_DEPTH &&
        PAYLOADS.some((key) => this.readPayload(fields[key], depth + 1))) ||
      isMessage(fields)
    )
  }

  private readPayload(payload: unknown, depth: number): boolean {
    if (isFields(payload)) return this.readRecord(payload, depth)
    const line = typeof payload === 'string' && this.wrappers.remove(payload)
    return line ? this.readText(line, depth) : false
  }

  private addListed(line: string): void {
    const listed = parseListLine(line)
    this.cause ??= findCause(line, this.head)
    this.head = listed || this.readable > 0 ? '' : line
    if (!listed?.doubtful) {
      this.tally(this.found(listed && { format: URL_LIST, entry: listed.entry }))
      return
    }
    this.doubtful.push({ entry: listed.entry, place: this.place() })
    this.doubtfulCharacters += line.length
    if (this.doubtfulCharacters > MAX_DOUBTFUL_CHARACTERS) this.settleDoubtful()
  }

  private readonly isList = () => [...this.formats].every((format) => format === URL_LIST)

  private settleDoubtful(): void {
    const isList = this.isList()
    for (const { entry, place } of this.doubtful)
      this.tally(isList && this.found({ format: URL_LIST, entry }), place)
    this.doubtful = []
    this.doubtfulCharacters = 0
  }

  private readonly foundByPino = (entry: Entry) => this.found({ format: PINO, entry })

  private found(logged: Logged | undefined): boolean {
    if (!logged) return false
    this.formats.add(logged.format)
    this.requests++
    this.reading.emit(logged.entry)
    return true
  }

  private tally(readable: boolean, place?: Place): void {
    if (readable) {
      if (this.readable++ === 0) this.title = Math.min(this.unreadable, TITLE_LINES)
    } else if (this.unreadable++ < NAMED_LINES) this.firstUnreadable.push(place ?? this.place())
  }

  private place(): Place {
    const { file, position, document } = this
    return document ? { file, line: document.line, record: position } : { file, line: position }
  }
}
