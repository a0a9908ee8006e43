import { Replay, type ReplaySummary, type Settings } from '@percentguard/core/internal'
import { readLogs, type Unreadable } from '../logs/read-logs.js'

type Totals = ReplaySummary['totals']

export interface Audit extends Totals, Omit<ReplaySummary, 'totals'> {
  readonly unreadable: number
  readonly unreadableLines: Unreadable['lines']
}

/** Streams the requests of some logs through the policy. */
export async function audit(files: readonly string[], settings: Settings): Promise<Audit> {
  const replay = new Replay(settings)
  const unreadable = await readLogs(files, (entry) => replay.add(entry))
  const { totals, ...advice } = replay.summary()
  return { ...totals, unreadable: unreadable.count, unreadableLines: unreadable.lines, ...advice }
}
