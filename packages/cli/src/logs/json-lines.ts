import type { Entry } from './entry.js'

/** Requests whose status may still come. Past either bound, the older half count as having none. */
const MAX_WAITING = 20_000
const MAX_WAITING_CHARACTERS = 4_000_000

interface Fields {
  readonly [key: string]: unknown
  readonly req?: { readonly id?: unknown; readonly method?: unknown; readonly url?: unknown } | null
  readonly res?: { readonly statusCode?: unknown } | null
}

function parseObject(line: string): Fields | undefined {
  try {
    return line.endsWith('}') ? JSON.parse(line) : undefined
  } catch {
    return undefined
  }
}

/** Reads pino's lines. pino-http puts a request on one; Fastify puts its status on a later one. */
export class JsonLines {
  private readonly waiting = new Map<string, Entry>()
  private waitingCharacters = 0
  private readonly emit: (entry: Entry) => void

  constructor(emit: (entry: Entry) => void) {
    this.emit = emit
  }

  /** Whether the line could be read. An app's other messages can, and are passed over. */
  read(line: string): boolean {
    const fields = parseObject(line)
    if (!fields) return false
    const { req, res, reqId } = fields
    const { url, method } = req ?? fields
    const status =
      Number(textOf(res?.statusCode ?? fields.statusCode ?? fields.status)) || undefined
    const entry =
      typeof url === 'string' ? { method: textOf(method) || 'GET', target: url, status } : undefined
    // Each process counts its requests from the start.
    const key =
      reqId === undefined
        ? undefined
        : `${textOf(fields.hostname)} ${textOf(fields.pid)} ${textOf(reqId)}`

    if (res) {
      const started = key === undefined ? undefined : this.take(key)
      const request = entry ?? started
      if (request) this.emit({ method: request.method, target: request.target, status })
    } else if (entry && key !== undefined) {
      if (req) this.wait(key, entry)
    } else if (entry && req?.id === undefined) {
      // With an id, this is a message from pino-http's `req.log`, which repeats the request.
      this.emit(entry)
    }
    return Boolean(entry || res) || 'level' in fields || 'msg' in fields
  }

  /** Gives up on the statuses that never came. */
  finish(): void {
    this.giveUpOldest(this.waiting.size)
  }

  private wait(key: string, entry: Entry): void {
    this.giveUp(key)
    this.waiting.set(key, entry)
    this.waitingCharacters += sizeOf(key, entry)
    if (this.waiting.size > MAX_WAITING || this.waitingCharacters > MAX_WAITING_CHARACTERS) {
      this.giveUpOldest(Math.ceil(this.waiting.size / 2))
    }
  }

  private giveUpOldest(count: number): void {
    for (const key of [...this.waiting.keys()].slice(0, count)) this.giveUp(key)
  }

  private take(key: string): Entry | undefined {
    const entry = this.waiting.get(key)
    if (entry && this.waiting.delete(key)) this.waitingCharacters -= sizeOf(key, entry)
    return entry
  }

  private giveUp(key: string): void {
    const entry = this.take(key)
    if (entry) this.emit(entry)
  }
}

const sizeOf = (key: string, { method, target }: Entry) =>
  key.length + method.length + target.length

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''
