import progress from 'cli-progress'
import { EXIT } from '../io/failure.js'
import { MAX_REQUESTS } from './client.js'
import { checkInput, type ProbeFlags } from './input.js'
import { printDoubts, printProbe, printProbeJson } from './print.js'
import { runProbe } from './probe.js'

const EXIT_CODES = { refused: EXIT.ok, leaks: EXIT.rejected, unknown: EXIT.failed }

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
  const result = await runProbe(input, (sent) => bar.update(sent)).finally(() => bar.stop())
  if (result.verdict === 'unknown') process.stderr.write(printDoubts(input, result))
  if (flags.json) process.stdout.write(printProbeJson(result))
  else if (result.verdict !== 'unknown') process.stdout.write(printProbe(input, result))
  return EXIT_CODES[result.verdict]
}
