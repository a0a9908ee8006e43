// What `decide` is given, and what each of its steps gives.

import type { GuardConfig } from '../options/guard-config.js'
import type { Routed, TakenValue } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import type { TargetVerdict, Verdict } from '../rules/finding.js'

/** A target is a path with its query. */
export interface Targets {
  /** The target as the client sent it. */
  readonly received: string
  /** The target as the app reads it. Middleware before the guard may have taken `/en` off. */
  readonly target: string
}

export interface Incoming extends Targets, Routed {
  readonly cookie?: string | undefined
  /** Whether it asks to become a WebSocket, whose clients follow no redirect. */
  readonly isUpgrade?: boolean
  /** Whether the platform may have decoded the path, as on Lambda. */
  readonly mayBeDecoded?: boolean
  readonly placement?: Placement | undefined
}

/** What a guard can still change if it runs late, as under a mount. A missing function means yes. */
export interface Placement {
  /** Whether the app can still be shown a rule's repair. It cannot once a router has read the target. */
  readonly canRewrite?: (target: string) => boolean
  /** The same for a change that leads to the same route, such as `/a` for `http://host/a`. */
  readonly canChangeSpelling?: (target: string) => boolean
  /** For a guard under a prefix or on a route: how many segments of the path the mount has cut off. */
  readonly mountDepth?: number
}

export const canChangeSpelling = ({ placement }: Incoming, target: string): boolean =>
  placement?.canChangeSpelling?.(target) ?? true

/** The targets after one step. For a redirect, `received` is what the client is to send instead. */
export interface Step extends Targets {
  readonly verdict?: TargetVerdict | Verdict | undefined
  readonly takenByRoute?: readonly TakenValue[] | undefined
}

/** A step after the rules. It gives only what it has found, and the targets if it has changed them. */
export type LaterStep = (
  scope: Scope,
  before: Targets,
  request: Incoming,
  config: GuardConfig,
) => Partial<Step> | undefined
