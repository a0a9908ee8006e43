import { Replay, type ReplaySummary, type Settings } from '@percentguard/explain'
import { EXIT } from '../io/failure.js'
import { type ReadSummary, readLogs } from '../logs/read-logs.js'

export type Audit = ReplaySummary['totals'] & Omit<ReplaySummary, 'totals'> & ReadSummary

/** Whether a file was mostly unreadable, so that finding nothing says little. */
export const isPartial = ({ files }: Audit): boolean =>
  files.some(({ mostlyUnreadable }) => mostlyUnreadable)

export function exitCodeOf(result: Audit): number {
  if (result.rejected > 0) return EXIT.rejected
  return isPartial(result) ? EXIT.failed : EXIT.ok
}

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
