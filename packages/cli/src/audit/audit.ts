import { Replay, type ReplaySummary, type Settings } from '@percentguard/explain'
import { type ReadSummary, readLogs } from '../logs/read-logs.js'

type Totals = ReplaySummary['totals']

export interface Audit extends Totals, Omit<ReplaySummary, 'totals'>, ReadSummary {}

/** Streams the requests of some logs through the policy. */
export async function audit(
  files: readonly string[],
  settings: Settings,
  fields?: string,
): Promise<Audit> {
  const replay = new Replay(settings)
  const reading = await readLogs(files, (entry) => replay.add(entry), fields)
  const { totals, ...advice } = replay.summary()
  return { ...totals, ...reading, ...advice }
}
