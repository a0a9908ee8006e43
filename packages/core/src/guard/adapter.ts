// What an adapter tells the guard about its framework. The guard knows no platform but through this.
import type { Routes } from '../paths/routes.js'
import type { RouteOverride } from './types.js'

/** `Request` and `Response` are the framework's own objects. `onVerdict` gets the first. */
export interface Adapter<Request = unknown, Response = unknown> {
  /** The runtime's own request. All guards keep their record of a request under it. */
  rawRequestOf(request: Request): object
  method(request: Request): string
  cookie(request: Request): string | undefined
  header(request: Request, name: 'accept' | 'host'): string | undefined
  isUpgrade(request: Request): boolean
  mayBeDecoded?(request: Request): boolean
  /** Without the app's routes, none takes a segment. */
  routes?(request: Request): Routes
  /** The route that will answer, if it has rules of its own. */
  route?(request: Request): RouteWithOverride | undefined
  /** Gives a value that changes when the app answers the request, as it may in `onVerdict`. */
  responseMark?(response: Response): unknown
  /** Tells the developer of a mistake in the set-up. */
  warn(message: string): void
  /** Writes a line about a request. */
  log(request: Request, line: string): void
  /** `NODE_ENV`, if the runtime has it. */
  environment(): string | undefined
  /** Starts to watch the built-in decoders. Absent where the runtime cannot. */
  watchDecoders?(): DecoderWatch
}

export interface RouteWithOverride {
  /** The route's path as it was declared, such as `/packages/:name`. */
  readonly pattern: string
  readonly override: RouteOverride
}

export interface DecoderWatch {
  /** Runs `next`. The listener hears of the decoder calls in it, and in all that it starts. */
  run<T>(listener: DecodeListener, next: () => T): T
}

/** Hears of the decoder calls made while one request is handled. */
export interface DecodeListener {
  isDecodedValue(text: string): boolean
  onSecondDecode(text: string, callSite: string): void
}
