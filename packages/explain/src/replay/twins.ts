import type { RequestLine } from '../pasted.js'
import { PrefixTable } from './prefix-table.js'

/** Finds the targets that were served, although a twin in another spelling failed for that method. */
export class Twins {
  readonly served = new PrefixTable<{ readonly target: string; count: number }>()
  readonly failed = new PrefixTable<true>()

  addServed({ method, target }: RequestLine, twin: string): void {
    const known = this.served.at(`${method} ${twin}`, 0, { target, count: 0 })
    if (known) known.count++
  }

  addFailed({ method, target }: RequestLine): void {
    this.failed.at(`${method} ${target}`, 0, true)
  }

  found() {
    return [...this.served.entries].flatMap(([key, one]) =>
      this.failed.entries.has(key) ? one : [],
    )
  }
}
