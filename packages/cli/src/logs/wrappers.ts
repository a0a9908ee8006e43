import { type Line, MAX_LINE_BYTES } from '../io/lines.js'
import { parseFields } from './fields.js'

/** rsyslog writes the escape character as `#033`. */
const COLOUR = /(?:\x1b|#033)\[[\d;]*[mK]/g

const TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)?`
const SYSLOG_TIME = String.raw`(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]{8,15}|${TIME})`
const CRI = new RegExp(`^${TIME} (stdout|stderr) ([FP])(?: |$)`)

const PREFIXES: readonly (readonly [string, RegExp])[] = [
  ['docker compose', /^[a-z\d][\w.-]* +\|(?: |$)/i],
  ['kubectl', /^\[pod\/\S+\] /],
  [
    'syslog',
    new RegExp(
      String.raw`^(?:<\d+>)?${SYSLOG_TIME} (?:[\w.:-]+ )?[\w./@-]+(?:\[[\w.-]+\])?:(?: |$)`,
    ),
  ],
  ['syslog', /^(?:\d+ )?<\d+>1 (?:\S+ ){5}(?:- |(?:\[[^\]]*\])+ )?/],
  ['timestamps', new RegExp(`^${TIME}:?(?:[ \t]|$)`)],
]

/** Docker cuts a longer line into records of this size. */
const DOCKER_PIECE_BYTES = 16 * 1024
const MAX_DEPTH = 6

/** Takes off what a container runtime, a log collector or a terminal put round the lines of a file. */
export class Wrappers {
  readonly seen = new Set<string>()
  /** The start of a line that was cut, for stdout and for stderr. */
  private readonly open = new Map<string, Line>()

  /** The line inside. It is empty while more pieces are due, and `undefined` if it is too long. */
  remove(line: string): Line {
    let text: Line = line
    for (let depth = 0; text && depth < MAX_DEPTH; depth++) {
      const inner: Line = this.removeOne(text)
      if (inner === text) break
      text = inner
    }
    return text?.trim()
  }

  /** How many lines were begun and never ended. */
  get unfinished(): number {
    return this.open.size
  }

  private removeOne(line: string): Line {
    const text = line.trimStart()
    if (text[0] === '{') return text.includes('"log":') ? this.removeDocker(text) : text
    const cri = CRI.exec(text)
    if (cri) {
      this.seen.add('Kubernetes CRI')
      return this.join(cri[1] as string, text.slice(cri[0].length), cri[2] === 'P')
    }
    for (const [name, pattern] of PREFIXES) {
      const prefix = pattern.exec(text)
      if (!prefix) continue
      this.seen.add(name)
      return text.slice(prefix[0].length)
    }
    const plain = text.replace(COLOUR, '')
    if (plain.length < text.length) this.seen.add('colour codes')
    return plain
  }

  private removeDocker(text: string): Line {
    const { log, stream } = parseFields(text.trimEnd()) ?? {}
    if (typeof log !== 'string' || (stream !== 'stdout' && stream !== 'stderr')) return text
    this.seen.add('Docker json-file')
    const cut = !log.endsWith('\n') && Buffer.byteLength(log) >= DOCKER_PIECE_BYTES
    return this.join(stream, log, cut)
  }

  private join(stream: string, piece: string, more: boolean): Line {
    const start = this.open.has(stream) ? this.open.get(stream) : ''
    const fits = start !== undefined && start.length + piece.length <= MAX_LINE_BYTES
    const line = fits ? start + piece : undefined
    if (more) this.open.set(stream, line)
    else this.open.delete(stream)
    return more ? '' : line
  }
}
