import { type Entry, statusOf } from './entry.js'
import { type Fields, isFields, textOf, valueAt } from './fields.js'

/** Requests whose status may still come. Past either bound, the older half count as having none. */
const MAX_WAITING = 20_000
const MAX_WAITING_CHARACTERS = 4_000_000

const ID_LABELS = ['reqId', 'requestId', 'request_id', 'req_id']
const PROCESS_KEYS = ['hostname', 'pid', 'host.hostname', 'process.pid']
const PINO_KEYS = new Set([...PROCESS_KEYS, 'level', 'time', 'name', 'msg', 'message'])

interface Waiting {
  readonly entry: Entry
  readonly emit: (entry: Entry) => void
}

/** Fastify's `requestIdLogLabel` can be any name. It is written just before `req` or `res`. */
function labelByPlace(fields: Fields): string | undefined {
  const keys = Object.keys(fields)
  const label = keys[keys.findIndex((key) => key === 'req' || key === 'res') - 1]
  return label === undefined || PINO_KEYS.has(label) ? undefined : label
}

/** Each process counts its requests from the start, so the id alone is not enough. */
const keyOf = (fields: Fields, label: string | undefined): string | undefined =>
  label && [...PROCESS_KEYS, label].map((key) => textOf(fields[key])).join(' ')

/** Reads `req` and `res`. pino-http puts both on one line; Fastify puts `res` on a later one. */
export class PinoRecords {
  private readonly waiting = new Map<string, Waiting>()
  private waitingCharacters = 0

  /** Whether the record was one of these. Its request goes to `emit`, now or later. */
  read(fields: Fields, emit: Waiting['emit']): boolean {
    const req = isFields(fields.req) ? fields.req : undefined
    // @elastic/ecs-pino-format moves `res` to `http.response`, and leaves `req` where it is.
    const res = [fields.res, req && valueAt(fields, 'http.response')].find(isFields)
    const label = ID_LABELS.find((name) => name in fields)
    // What the app logs while it handles a request is no second request, whatever keys it has.
    if (!req && !res) return this.waiting.has(keyOf(fields, label) ?? '')

    const key = keyOf(fields, label ?? (req?.id === undefined ? labelByPlace(fields) : undefined))
    const status = statusOf(
      res?.statusCode ?? res?.status_code ?? fields.statusCode ?? fields.status,
    )
    const { url, method } = req ?? fields
    const entry =
      typeof url === 'string' ? { method: textOf(method) || 'GET', target: url, status } : undefined

    if (res) {
      const started = key === undefined ? undefined : this.take(key)
      if (entry) emit(entry)
      else started?.emit({ ...started.entry, status })
      // An answer to a request from before the log began is understood, and passed over.
      return entry !== undefined || (!req && key !== undefined)
    }
    if (!entry) return false
    if (key !== undefined) this.wait(key, { entry, emit })
    // With an id, this is a message from pino-http's `req.log`, which repeats the request.
    else if (req?.id === undefined) emit(entry)
    return true
  }

  /** Gives up on the statuses of the oldest requests: at the end, on all that never came. */
  giveUpOldest(count = this.waiting.size): void {
    for (const key of [...this.waiting.keys()].slice(0, count)) this.giveUp(key)
  }

  private wait(key: string, request: Waiting): void {
    this.giveUp(key)
    this.waiting.set(key, request)
    this.waitingCharacters += sizeOf(key, request)
    if (this.waiting.size > MAX_WAITING || this.waitingCharacters > MAX_WAITING_CHARACTERS)
      this.giveUpOldest(Math.ceil(this.waiting.size / 2))
  }

  private take(key: string): Waiting | undefined {
    const request = this.waiting.get(key)
    if (request && this.waiting.delete(key)) this.waitingCharacters -= sizeOf(key, request)
    return request
  }

  private giveUp(key: string): void {
    const request = this.take(key)
    if (request) request.emit(request.entry)
  }
}

const sizeOf = (key: string, { entry }: Waiting) =>
  key.length + entry.method.length + entry.target.length
