// What `decide` is given, and what each of its steps gives.

import type { GuardConfig } from '../options/guard-config.js'
import type { Routes, TakenValue } from '../paths/routes.js'
import type { Scope } from '../policy/scope.js'
import type { TargetVerdict, Verdict } from '../rules/finding.js'

/** A target is a path with its query. */
export interface Targets {
  /** The target as the client sent it. */
  readonly received: string
  /** The target as the app reads it. Middleware before the guard may have taken `/en` off. */
  readonly target: string
}

export interface Incoming extends Targets {
  readonly method: string
  readonly routes: Routes
  readonly cookie?: string | undefined
  /** Whether it asks to become a WebSocket, whose clients follow no redirect. */
  readonly isUpgrade?: boolean
  /** Whether a host may have decoded the path, as on Lambda. */
  readonly mayBeDecoded?: boolean
  /** Whether the guard stands under a prefix or on a route, and not first in the app. */
  readonly isMounted?: boolean
  /** Whether the app can still be shown a rule's repair. It cannot once a router has read the target. */
  canRewrite(target: string): boolean
  /** The same for a change that leads to the same route, such as `/a` for `http://host/a`. */
  canChangeSpelling(target: string): boolean
}

/** The targets after one step. For a redirect, `received` is what the client is to send instead. */
export interface Step extends Targets {
  readonly verdict?: TargetVerdict | Verdict | undefined
  readonly takenByRoute?: readonly TakenValue[] | undefined
}

/** A step after the rules. It gives nothing if it has found nothing and changed nothing. */
export type LaterStep = (
  scope: Scope,
  before: Targets,
  request: Incoming,
  config: GuardConfig,
) => Step | undefined
