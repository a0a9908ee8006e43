import type { RequestLine } from '../pasted.js'
import { FolderTable } from './folder-table.js'

/** Finds the targets that were served, although a twin in another spelling failed for that method. */
export class Twins {
  readonly served = new FolderTable<{ readonly target: string; count: number }>()
  readonly failed = new FolderTable<true>()

  addServed({ method, target }: RequestLine, twin: string): void {
    const known = this.served.at(`${twin} ${method}`, 0, { target, count: 0 })
    if (known) known.count++
  }

  addFailed({ method, target }: RequestLine): void {
    this.failed.at(`${target} ${method}`, 0, true)
  }

  found() {
    return [...this.served.entries].flatMap(([key, one]) =>
      this.failed.entries.has(key) ? one : [],
    )
  }
}
