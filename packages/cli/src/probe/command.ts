import progress from 'cli-progress'
import { EXIT } from '../io/failure.js'
import { MAX_REQUESTS } from './client.js'
import { checkInput, type ProbeFlags } from './input.js'
import { printProbe, printProbeJson } from './print.js'
import { Probe } from './probe.js'

/** Runs `percentguard probe`, and gives its exit code. */
export async function probe(
  address: string,
  flags: ProbeFlags & { readonly json?: boolean },
): Promise<number> {
  const input = checkInput(address, flags)
  // It draws on stderr, and only if that is a terminal.
  const bar = new progress.SingleBar(
    { format: '{bar} {value} requests', clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  )
  bar.start(MAX_REQUESTS, 0)
  const result = await new Probe(input).run((sent) => bar.update(sent)).finally(() => bar.stop())
  process.stdout.write(flags.json ? printProbeJson(result) : printProbe(input, result))
  return result.leaks.length > 0 ? EXIT.rejected : EXIT.ok
}
