// The second line. A route `/guides/:page` takes `staff%2Fpay.txt`, but a static server before or
// after it may answer in its place, and find `guides/staff/pay.txt` past a check on `/guides/staff/`.
import path from 'node:path'
import { decode, pathOf, plainSpelling, splitPath } from '@percentguard/core/internal'

/** File systems and static servers may ignore case, and how accents are composed. */
const comparable = (text: string) => text.normalize('NFC').toLowerCase()

/** The file that a stream reads, if it is an `fs.ReadStream`. */
export function fileOf(stream: unknown): string | undefined {
  const file: unknown = Object(stream).path
  // As the file system reads it: for `/admin%2F`, koa-send opens `admin//index.html`.
  return typeof file === 'string' ? path.normalize(file).replaceAll(path.sep, '/') : undefined
}

/**
 * Whether `file` is what a static server finds by decoding the target from one of the `taken`
 * segments on. It may have added an index name, or an extension such as `.html` or `.gz`.
 */
export function isFoundByDecoding(file: string, target: string, taken: readonly number[]): boolean {
  const segments = splitPath(pathOf(target) ?? '/')
  const whole = comparable(`/${file}`)
  const stems = [whole, path.posix.dirname(whole)]
  return taken.some((at) => {
    const rest = plainSpelling(`/${segments.slice(at).join('/')}`, 'file')
    const names = comparable(decode(rest)).replace(/\/$/, '')
    const extension = whole.lastIndexOf(`${names}.`)
    const hasExtension = extension >= 0 && !whole.includes('/', extension + names.length)
    return names !== '' && (hasExtension || stems.some((stem) => stem.endsWith(names)))
  })
}
