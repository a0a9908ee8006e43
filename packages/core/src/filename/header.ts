import { encodeComponent } from '../codec/encode.js'
import { type FilenameOptions, isPlainFilename, safeFilename } from './repair.js'

/** It is text, because a regular expression with `\p` would make every server start more slowly. */
const ACCENT = String.raw`\p{M}`

/**
 * How a download is offered.
 * @example const options: DispositionOptions = { inline: true }
 */
export interface DispositionOptions extends FilenameOptions {
  /**
   * Show it in the browser, where that can, instead of saving it. Not for uploads: an HTML or SVG
   * file would be a page of your site, and its scripts would run. @default false
   */
  readonly inline?: boolean | undefined
}

/**
 * A `Content-Disposition` header (RFC 6266) for `safeFilename(name)`. It is ASCII, because Node
 * can corrupt the Latin-1 that the header would allow.
 * @example
 * contentDisposition('año.pdf') // `attachment; filename="ano.pdf"; filename*=UTF-8''a%C3%B1o.pdf`
 */
export function contentDisposition(name: unknown, options?: DispositionOptions): string {
  const type = options?.inline ? 'inline' : 'attachment'
  if (isPlainFilename(name) && options?.slashes === undefined) return `${type}; filename="${name}"`
  const safe = safeFilename(name, options)
  if (isPlainFilename(safe)) return `${type}; filename="${safe}"`
  // Stripping can uncover a slash or a device name, and some browsers decode a `%` in `filename`.
  const fallback = safeFilename(
    safe
      .normalize('NFKD')
      .replace(new RegExp(ACCENT, 'gu'), '')
      .replace(/[^ -~]|[%/\\]/gu, '_'),
  )
  return `${type}; filename="${fallback}"; filename*=UTF-8''${encodeComponent(safe)}`
}
