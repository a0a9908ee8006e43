import type { GuardConfig } from './options.js'
import type { IncomingRequest } from './platform.js'
import type { Policies } from './policies.js'
import type { Reporter } from './reporter.js'

/** One guard's part in one request. */
export interface Screening {
  readonly config: GuardConfig
  readonly reporter: Reporter
  /** The guard's policies, with the route's own rules if it has any. */
  readonly policies: Policies
  readonly incoming: IncomingRequest
  /** The target after this guard's repair, if it made one. */
  readonly target: string
}
