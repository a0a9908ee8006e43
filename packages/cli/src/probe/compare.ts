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

/**
 * Whether two pages differ, given two copies of each. A word counts only if both copies of one page
 * have it and no copy of the other does. So a nonce or the time makes no difference.
 */
export function differ(one: readonly string[], other: readonly string[]): boolean {
  const [ones, others] = [one.map(wordsOf), other.map(wordsOf)]
  const hasOwnWord = (own: Set<string>[], rest: Set<string>[]) =>
    [...(own[0] ?? [])].some(
      (word) => own.every((words) => words.has(word)) && !rest.some((words) => words.has(word)),
    )
  return hasOwnWord(ones, others) || hasOwnWord(others, ones)
}
