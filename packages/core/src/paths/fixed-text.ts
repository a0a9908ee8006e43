// An index of the fixed text of an app's routes. With it, `/users/Pat` needs no pass over the routes,
// because no route has the text `/pat`. It holds what the app has declared, and nothing from a client.
import { pathEndOf } from '../syntax/target.js'
import type { Pattern } from './pattern.js'

interface Router<T> {
  readonly stack: readonly T[]
}

/** Gives the pattern of a route or mount, and the router that is mounted there, if any. */
type Reader<T> = (layer: T) => {
  readonly pattern: Pattern | undefined
  readonly inner?: Router<T> | undefined
}

/** A tree with a branch for each next character. See `branchOf`. */
interface Tree {
  readonly branches: (Tree | undefined)[]
  /** The texts that end here, as they were declared: `/getUser`, and perhaps `/getuser` too. */
  readonly texts: string[]
}

interface Index {
  readonly tree: Tree
  readonly patterns: readonly (Pattern | undefined)[]
  /** Each router with its size and last layer, so that a route that is added counts at once. */
  readonly ends: readonly { router: Router<unknown>; size: number; last: unknown }[]
  readonly comparedAt: number
}

/** Any other change, such as a layer that is replaced in place, is seen within this time. */
const TRUSTED_MS = 1000
/** A capital shares the branch of its small letter. So do a few other characters, such as `/` and `o`. */
const branchOf = (code: number) => code & 0x1f

const indexes = new WeakMap<object, Index>()

/** Whether the path of a target holds some fixed text of these layers, with other capitals. */
export function mayDifferInCase<T>(target: string, layers: readonly T[], read: Reader<T>): boolean {
  const known = indexes.get(layers)
  const { tree } = known && isTrusted(known) ? known : updateIndex(layers, read, known)
  const end = pathEndOf(target)
  for (let start = 0; start < end; start++) {
    let hasCapital = false
    for (let at = start, node: Tree | undefined = tree; node && at < end; at++) {
      const code = target.charCodeAt(at)
      hasCapital ||= code >= 0x41 && code <= 0x5a
      node = node.branches[branchOf(code)]
      if (
        hasCapital &&
        node?.texts.length &&
        differsInCase(target.slice(start, at + 1), node.texts)
      )
        return true
    }
  }
  return false
}

const differsInCase = (sent: string, texts: readonly string[]) =>
  texts.some((text) => text !== sent && text.toLowerCase() === sent.toLowerCase())

const endOf = <T>(router: Router<T>) =>
  ({ router, size: router.stack.length, last: router.stack.at(-1) }) as const

const isTrusted = ({ comparedAt, ends }: Index) =>
  Math.abs(Date.now() - comparedAt) < TRUSTED_MS &&
  ends.every(({ router: { stack }, size, last }) => stack.length === size && stack.at(-1) === last)

/** Reads each layer again. The tree is built anew only if a pattern differs. */
function updateIndex<T>(layers: readonly T[], read: Reader<T>, old: Index | undefined): Index {
  const patterns: (Pattern | undefined)[] = []
  // A set, because a router may be mounted inside itself.
  const routers = new Set([{ stack: layers }])
  for (const { stack } of routers)
    for (const { pattern, inner } of stack.map(read)) {
      patterns.push(pattern)
      if (inner) routers.add(inner)
    }
  // A pattern that has gone may stay in the tree. It costs only a pass over the routes.
  const isSame = old && patterns.every((pattern, at) => pattern === old.patterns[at])
  const ends = [...routers].map(endOf)
  const tree = isSame ? old.tree : treeOf(patterns)
  const index = { tree, patterns, ends, comparedAt: Date.now() }
  indexes.set(layers, index)
  return index
}

function treeOf(patterns: Index['patterns']): Tree {
  const texts = patterns.flatMap((pattern) => [
    ...(pattern?.forms.flat().filter((piece) => typeof piece === 'string') ?? []),
    ...(pattern?.words.map((word) => (pattern.hasExpression ? word : `/${word}`)) ?? []),
  ])
  const root: Tree = { branches: [], texts: [] }
  for (const text of new Set(texts)) {
    let node = root
    for (const character of text) {
      const branch = branchOf(character.charCodeAt(0))
      node.branches[branch] ??= { branches: [], texts: [] }
      node = node.branches[branch]
    }
    node.texts.push(text)
  }
  return root
}
