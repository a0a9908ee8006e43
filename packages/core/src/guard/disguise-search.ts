import type { Evidence } from '../paths/evidence.js'
import { fileEvidence } from '../paths/file-evidence.js'
import { namedValues } from '../paths/parameters.js'
import { routeEvidence } from '../paths/route-evidence.js'
import { type AskRouter, routerEvidence } from '../paths/router-evidence.js'
import { splitTarget } from '../syntax/target.js'
import { disguiseVerdict } from './disguise-verdict.js'
import { type Outcome, PASS } from './outcome.js'
import type { RequestState } from './request-state.js'
import type { Screening } from './screening.js'

/**
 * For a request whose path is not plain. Adapters bring what their framework can tell, and this
 * decides whether the spelling gets the request past a check. Without evidence, it passes.
 */
export class DisguiseSearch {
  /** Gives the `params` of the route that is answering now, if any. An adapter sets it. */
  currentParams: (() => unknown) | undefined = undefined
  /** Whether something watches the response for files already. */
  isWatching = false
  private readonly state: RequestState
  /** The guards that search. */
  private readonly screenings: Screening[] = []
  private readonly files = new Map<string, Outcome>()

  constructor(state: RequestState) {
    this.state = state
  }

  add(screening: Screening): void {
    this.screenings.push(screening)
  }

  /** Before any handler runs. `target` is the one that this router is about to read. */
  checkRouter(target: string, ask: AskRouter): Outcome {
    const path = splitTarget(target)?.path
    return path === undefined ? PASS : this.apply(path, routerEvidence(path, ask))
  }

  /** After a router that decodes has chosen the route that was declared as `pattern`. */
  checkRoute(pattern: string): Outcome {
    const { path } = this
    return this.apply(path, routeEvidence(path, pattern, this.params))
  }

  /** Before any of a file is sent. Several watchers may see one file; the first one decides. */
  checkFile(file: string): Outcome {
    const { path, files } = this
    const outcome = files.get(file) ?? this.apply(path, fileEvidence(path, file, this.params))
    files.set(file, outcome)
    return outcome
  }

  private get path(): string {
    return splitTarget(this.state.target)?.path ?? '/'
  }

  private get params(): string[] {
    return namedValues(this.currentParams?.())
  }

  private apply(path: string, evidence: Evidence | undefined): Outcome {
    if (!evidence) return PASS
    const { state } = this
    for (const screening of this.screenings) {
      const verdict = disguiseVerdict(screening, state.sentTarget, path, evidence)
      const outcome = verdict ? state.applyVerdict(screening, verdict, verdict.target) : PASS
      if (outcome.refusal) return outcome
    }
    return PASS
  }
}
