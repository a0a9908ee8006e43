import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import progress from 'cli-progress'
import { cannotRead } from './failure.js'

export const STDIN = '-'

/** Less than this is read before a bar could be of use. */
const LONG_BYTES = 4 * 1024 * 1024

/** With the default of 64 KiB, enough survives each collection for V8 to grow its young heap. */
const CHUNK_BYTES = 16 * 1024

export const nameOf = (file: string): string => (file === STDIN ? 'standard input' : file)

/** Files and standard input as bytes, with one progress bar for all of them on a terminal. */
export class Sources {
  private readonly bar = new progress.SingleBar(
    { format: '{bar} {percentage}%', clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  )

  /** Fails at once for a missing file, and not after the others have been read. */
  async start(files: readonly string[]): Promise<void> {
    let total = 0
    for (const file of files.filter((name) => name !== STDIN)) {
      total += await stat(file).then(
        ({ size }) => size,
        (error) => Promise.reject(cannotRead(file, error)),
      )
    }
    if (total >= LONG_BYTES) this.bar.start(total, 0)
  }

  async *read(file: string): AsyncGenerator<Uint8Array> {
    try {
      if (file === STDIN) return yield* process.stdin
      const stream = createReadStream(file, { highWaterMark: CHUNK_BYTES })
      let counted = 0
      // A failure of either stream surfaces through the loop.
      for await (const chunk of /\.gz$/i.test(file)
        ? pipeline(stream, createGunzip(), () => {})
        : stream) {
        this.bar.increment(stream.bytesRead - counted)
        counted = stream.bytesRead
        yield chunk
      }
    } catch (error) {
      throw cannotRead(nameOf(file), error)
    }
  }

  stop(): void {
    this.bar.stop()
  }
}
