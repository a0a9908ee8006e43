import { MAX_BODY_BYTES } from './client.js'

/** Short of the limit, so that two long bodies end at the same place once their marks are out. */
const COMPARED = MAX_BODY_BYTES / 8

/**
 * A body as it is compared. `mark` is what made the name of a path that does not exist. Without it, a
 * page that echoes that path is the page for the real one.
 */
export const comparable = (text: string, mark: string): string =>
  text.replace(new RegExp(mark, 'gi'), '').slice(0, COMPARED)

const wordsOf = (text: string) => new Set(text.split(/[\s"'<>]+/))

/** The pages that a site has given, with a success, for names that do not exist. */
export class DecoyPages {
  count = 0
  private readonly inAny = new Set<string>()
  private inAll: string[] = []

  add(page: string): void {
    const words = wordsOf(page)
    for (const word of words) this.inAny.add(word)
    this.inAll = this.count++ === 0 ? [...words] : this.inAll.filter((word) => words.has(word))
  }

  /**
   * Whether a page is another one, given two copies of it. Both must have a word that no decoy has,
   * or lack one that every decoy has. So a nonce, the time or a tip of the day makes no difference.
   */
  differFrom(copies: readonly [string, string]): boolean {
    const [one, other] = [wordsOf(copies[0]), wordsOf(copies[1])]
    return (
      [...one].some((word) => other.has(word) && !this.inAny.has(word)) ||
      this.inAll.some((word) => !one.has(word) && !other.has(word))
    )
  }
}
