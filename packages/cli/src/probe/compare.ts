// Whether a page is its own, or only what any name gets. A single-page app answers 200 to everything,
// so the page is compared with a decoy: the same target, with a made-up mark before one name.
import { randomInt } from 'node:crypto'
import { MAX_BODY_BYTES, type Reply } from './client.js'

/** Short of the limit, so that two long bodies end at the same place once their marks are out. */
const COMPARED = MAX_BODY_BYTES / 8
/** How often a difference must show. A word that is there half of the time lasts once in 500,000 tries. */
export const ROUNDS = { shape: 4, words: 10, seenBefore: 2 }

const letters = (length: number) =>
  String.fromCharCode(...Array.from({ length }, () => 97 + randomInt(26)))

/** Each has its own first letter and length, because a page may show only those of a name. */
const MARKS = [...'xqzjk'].map((first, at) => first + letters(8 + at))
const ANY_MARK = new RegExp(MARKS.join('|'), 'g')
export const MARK = MARKS[0] as string
export const OTHER_MARK = MARKS[1] as string

export const shapeOf = ({ status, headers }: Reply): string =>
  `${status} ${headers['content-type']?.split(';')[0]}`

/** Without the marks, a page that repeats its path has the same words for a decoy. */
const wordsOf = (reply: Reply) =>
  new Set(
    `${shapeOf(reply)} ${reply.headers.location} ${reply.text}`
      .toLowerCase()
      .replace(ANY_MARK, '')
      .slice(0, COMPARED)
      .match(/[\p{L}\p{N}]+/gu),
  )

type Ask = () => Promise<Reply>

/** The answers to one target, asked for as they are needed. */
export class Copies {
  readonly shapes = new Set<string>()
  private readonly words: Set<string>[] = []

  constructor(
    private readonly ask: Ask,
    first?: Reply,
  ) {
    if (first) this.add(first)
  }

  async fill(count: number): Promise<void> {
    while (this.words.length < count) this.add(await this.ask())
  }

  /** The words that are in all of these answers, and in none of the other's. */
  wordsNotIn(other: Copies): string[] {
    return [...(this.words[0] ?? [])].filter(
      (word) =>
        this.words.every((own) => own.has(word)) && !other.words.some((its) => its.has(word)),
    )
  }

  private add(reply: Reply): void {
    this.shapes.add(shapeOf(reply))
    this.words.push(wordsOf(reply))
  }
}

export class Comparer {
  /** The differences that have lasted through all their rounds. */
  private readonly proven = new Set<string>()
  /** Whether pages show their path in a form that hides the mark, such as a hash. */
  private variesByName = false

  async compare(
    page: Copies,
    askDecoy: (mark: string) => Promise<Reply>,
  ): Promise<'same' | 'different' | 'unsure'> {
    const decoyWith = (mark: string) => new Copies(() => askDecoy(mark))
    const decoy = decoyWith(MARK)
    const found = await this.lastingDifferences(page, decoy)
    if (page.shapes.size > 1 || decoy.shapes.size > 1) return 'unsure'
    if (found.length === 0) return 'same'

    const hasOtherShape = new Set([...page.shapes, ...decoy.shapes]).size > 1
    if (!hasOtherShape && !found.some((one) => this.proven.has(one))) {
      // A number may be the time that the page took, or the length of its path.
      if (!found.some((word) => /^\D/.test(word))) return 'unsure'
      // The words say nothing if decoys differ from each other too.
      for (const mark of MARKS.slice(1)) {
        if (this.variesByName) break
        if ((await this.lastingDifferences(decoyWith(mark), decoyWith(MARK))).length > 0)
          this.variesByName = true
      }
      if (this.variesByName) return 'unsure'
    }
    for (const one of found) this.proven.add(one)
    return 'different'
  }

  /**
   * The status and type in which two targets differ, or else the words. They are asked for in turns,
   * so a nonce, the time or a tip of the day drops out.
   */
  private async lastingDifferences(one: Copies, other: Copies): Promise<string[]> {
    for (let round = 1; ; round++) {
      await one.fill(round)
      await other.fill(round)
      const shapes = [...new Set([...one.shapes, ...other.shapes])]
      const kind = shapes.length > 1 ? 'shape' : 'words'
      const found =
        kind === 'shape' ? [shapes.join()] : [...one.wordsNotIn(other), ...other.wordsNotIn(one)]
      const isKnown =
        (this.variesByName && kind === 'words') || found.some((each) => this.proven.has(each))
      if (found.length === 0 || round >= ROUNDS[isKnown ? 'seenBefore' : kind]) return found
    }
  }
}
