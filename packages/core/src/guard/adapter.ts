// What an adapter tells the guard about its framework. The guard knows no platform but through this.
import type { Router } from '../paths/routes.js'
import type { RouteOverride } from './types.js'

/** `Request` and `Response` are the framework's own objects. `onVerdict` gets the first. */
export interface Adapter<Request = unknown, Response = unknown> {
  /** The object on which the request's state is kept. All guards of a request must agree on it. */
  holder(request: Request): object
  method(request: Request): string
  header(request: Request, name: 'cookie' | 'content-type'): string | undefined
  /** Whether it asks to become a WebSocket, whose clients follow no redirect. */
  isUpgrade(request: Request): boolean
  /** The app's routes. Without them, no route takes a segment. */
  router?(request: Request): Router
  /** The route that will answer, if it has rules of its own. */
  route?(request: Request): RouteWithOverride | undefined
  /** Gives a value that changes when the app answers the request, as it may in `onVerdict`. */
  responseMark?(response: Response): unknown
  /** Whether the request was built in memory by a host that decodes paths, as on Lambda. */
  mayBeDecoded?(request: Request): boolean
  /** Whether it is too late to show the app `http://host/a` as `/a`. */
  keepsHost?(request: Request): boolean
  /** Whether the router has been told to read `/a//b` as `/a/b`. */
  readonly mergesSlashes?: boolean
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
