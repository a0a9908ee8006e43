import { checkChoice } from '../options/shape.js'
import { mendLatin1 } from './latin1.js'

/**
 * How a file name is repaired.
 * @example const options: FilenameOptions = { slashes: 'replace' }
 */
export interface FilenameOptions {
  /** `drop` keeps what follows the last `/` or `\`, as for a path. `replace` writes `_`, as for a title. @default 'drop' */
  readonly slashes?: 'drop' | 'replace' | undefined
}

const MAX_BYTES = 200
const FALLBACK = 'download'
/** More than can survive, with room for decomposed text. Normalising a longer text can be slow. */
const MAX_STEM = 4 * MAX_BYTES

/** Controls, the marks that change the direction of text, line separators and the byte order mark. */
const UNSEEN = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\u2028\u2029\ufeff]/g
const FORBIDDEN_ON_WINDOWS = /[:*?"<>|]/g
const DEVICE = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i
const EXTENSION = /(?:\.tar)?\.[^.\s]{1,16}$/iu

const utf8 = new TextEncoder()
const scratch = new Uint8Array(MAX_BYTES)
/** The length of the longest start of a text that fits into `MAX_BYTES`. */
const fittingLength = (text: string) =>
  text.length * 3 <= MAX_BYTES ? text.length : utf8.encodeInto(text, scratch).read
let graphemes: Intl.Segmenter | undefined

const PLAIN = /^(?! )[\w !#$&'()+,.;=@[\]^`{}~-]{1,200}(?<![. ])$/

/** Whether a name needs no repair, and no escape in a header. */
export const isPlainFilename = (name: unknown): boolean =>
  typeof name === 'string' && PLAIN.test(name) && !DEVICE.test(name)

/**
 * A file name to show or to send, which any system can save. It repairs, and throws for no name: no
 * directories, controls, bidi marks, characters that Windows forbids or device names; NFC; at most
 * 200 bytes of UTF-8 with the extension kept; `download` if nothing is left, or if `name` is no
 * string or number. It mends a name whose UTF-8 was read as Latin-1, as multer and busboy do by
 * default. It keeps `.env`, so store an upload under a name that your server makes.
 * @example safeFilename('../10:30 "final".txt') // '10_30 _final_.txt'
 */
export function safeFilename(name: unknown, options?: FilenameOptions): string
/** As a callback, which may be handed an index or a context too. */
export function safeFilename(name: unknown): string
export function safeFilename(name: unknown, options?: FilenameOptions): string {
  const text = typeof name === 'string' || typeof name === 'number' ? String(name) : ''
  const base = replacesSlashes(options)
    ? text.replace(/[/\\]/g, '_')
    : text.slice(Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\')) + 1)
  let repaired = base
  // One repair can call for another: cutting can bring a space to the end, or a device name to light.
  for (let before = ''; repaired !== before && !isPlainFilename(repaired); ) {
    before = repaired
    repaired = repairOnce(repaired)
  }
  return repaired || FALLBACK
}

function repairOnce(name: string): string {
  // Mending comes first, because bytes of UTF-8 look like controls and spaces in Latin-1.
  const visible = trim(mendLatin1(name).toWellFormed().replace(UNSEEN, ''))
  const bounded = shorten(visible, (stem) => stem.slice(0, MAX_STEM).toWellFormed())
  const allowed = trim(bounded.normalize('NFC').replace(FORBIDDEN_ON_WINDOWS, '_'))
  const usable = DEVICE.test(allowed) ? `_${allowed}` : allowed
  return fittingLength(usable) < usable.length ? shorten(usable, cutBetweenGraphemes) : usable
}

/** In `names.map(safeFilename)`, the options are an index. */
function replacesSlashes(options: FilenameOptions | undefined): boolean {
  const { slashes = 'drop' }: FilenameOptions = Object(options)
  return checkChoice(slashes, 'slashes', ['drop', 'replace']) === 'replace'
}

function trim(name: string): string {
  let end = name.length
  while (end > 0 && /[.\s]/.test(name[end - 1] as string)) end--
  return name.slice(0, end).trimStart()
}

function shorten(name: string, cut: (stem: string, extension: string) => string): string {
  const extension = EXTENSION.exec(name.slice(-40))?.[0] ?? ''
  return cut(name.slice(0, name.length - extension.length), extension) + extension
}

function cutBetweenGraphemes(stem: string, extension: string): string {
  const end = fittingLength(extension + stem) - extension.length
  // Two printable ASCII characters are never one grapheme, and the segmenter is slow.
  if (/^[ -~]{2}/.test(stem.slice(end - 1))) return stem.slice(0, end)
  graphemes ??= new Intl.Segmenter()
  return stem.slice(0, graphemes.segment(stem).containing(end)?.index) || FALLBACK
}
