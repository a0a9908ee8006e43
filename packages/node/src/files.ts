// A route `/guides/:page` takes `staff%2Fpay.txt`, but a static server before or after it may answer
// in its place, and find `guides/staff/pay.txt` past a check on `/guides/staff/`.
import path from 'node:path'
import type { Readable, Writable } from 'node:stream'
import type { GuardedRequest, TakenValue } from '@percentguard/core/internal'
import { layersOf, MAX_DEPTH, pathOf, splitPath } from '@percentguard/core/internal'

/**
 * Closes the connection if a file that a `taken` value names is about to go out, and it is not the
 * route's own answer. The `pipe` event comes before any byte. To answer in the file's place would end
 * the response under a handler that still means to use it.
 */
export function closeOnFileFromStaticServer(
  guarded: GuardedRequest,
  taken: readonly TakenValue[],
  res: Writable,
  isOfRoute: (value: TakenValue, source: Readable) => boolean,
): void {
  res.on('pipe', (source: Readable) => {
    const file = fileOf(source)
    const found =
      file &&
      taken.find(
        (one) => !isOfRoute(one, source) && isFoundByDecoding(file, guarded.target, one.at),
      )
    if (!found || !guarded.refuseFile(found.at)) return
    source.destroy()
    res.destroy()
  })
}

/** File systems and static servers may ignore case, and how accents are composed. */
const comparable = (text: string) =>
  path.posix
    .normalize(`/${text.replaceAll('\\', '/')}`)
    .normalize('NFC')
    .toLowerCase()

/** The file that a stream reads, if it is an `fs.ReadStream`. */
export function fileOf(stream: unknown): string | undefined {
  const file: unknown = Object(stream).path
  return typeof file === 'string' ? file : undefined
}

/**
 * Whether `file` is what a static server finds by decoding the target from the segment `at` on, any
 * number of times. It may have added an index name, or an extension such as `.html` or `.gz`.
 */
export function isFoundByDecoding(file: string, target: string, at: number): boolean {
  const whole = comparable(file)
  const stems = [whole, path.posix.dirname(whole)]
  const rest = splitPath(pathOf(target) ?? '/')
    .slice(at)
    .join('/')
  return layersOf(rest, MAX_DEPTH)
    .slice(1)
    .some((decoded) => {
      const names = comparable(decoded).replace(/\/$/, '')
      const extension = whole.lastIndexOf(`${names}.`)
      const hasExtension = extension >= 0 && !whole.includes('/', extension + names.length)
      return names !== '' && (hasExtension || stems.some((stem) => stem.endsWith(names)))
    })
}
