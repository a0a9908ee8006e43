// What an adapter hands to the guard. The guard knows no platform but through these.
import type { TargetVerdict } from '../rules/finding.js'
import type { RouteOverride } from './types.js'

/** A request as plain data. */
export interface IncomingRequest {
  /** The object on which the request's state is kept. All guards of a request must agree on it. */
  readonly raw: object
  /** The framework's own object, for `onVerdict` and the log. */
  readonly request: unknown
  readonly method: string | undefined
  /** The target as the client sent it. */
  readonly received: string
  /** The target as it stands. Middleware before the guard may have changed it. */
  readonly target: string
  /** Whether it asks to become a WebSocket, whose clients follow no redirect. */
  readonly isUpgrade: boolean
  /** Whether a router has read the target already, so that a rewrite would come too late. */
  readonly isRouted: boolean
  /** What `Guard.preview` gave for the target, if it was asked. */
  readonly preview?: TargetVerdict | undefined
  /** The route that will answer, if it has rules of its own. */
  readonly route?: RouteWithOverride | undefined
  /** Gives a value that changes when the app answers the request, as it may in `onVerdict`. */
  responseMark?(): unknown
  /** A header's value, by its lower-case name. */
  header(name: 'cookie' | 'content-type'): string | undefined
}

export interface RouteWithOverride {
  /** The route's path as it was declared, such as `/packages/:name`. */
  readonly pattern: string
  readonly override: RouteOverride
}

/** What the guard needs from the runtime. */
export interface Platform {
  /** Tells the developer of a mistake in the set-up. */
  warn(message: string): void
  /** Writes a line about a request. It gets the framework's own object. */
  log(request: unknown, line: string): void
  /** `NODE_ENV`, if the runtime has it. */
  environment(): string | undefined
  /** Starts to watch the built-in decoders. Absent where the runtime cannot. */
  watchDecoders?(): DecoderWatch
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
