// An index of the fixed text of an app's routes. By it, a path whose capitals are only in ids or file
// names needs no pass over the routes. It holds what the app has declared, and nothing from a client.
import type { Pattern } from './outline.js'

interface Router<T> {
  readonly stack: readonly T[]
}

/** Gives the forms of a route or mount, and the router that is mounted there, if any. */
type Reader<T> = (item: T) => {
  readonly forms: Pattern['forms']
  readonly inner?: Router<T> | undefined
}

interface Index {
  /** Whole segments as they were declared, by the hash of their letters in any case. */
  readonly segments: ReadonlyMap<number, ReadonlySet<string>>
  /** Text beside a parameter, such as the `/v` of `/v:n`, by the capital of each small letter in it. */
  readonly beside: readonly (readonly { text: string; offset: number }[])[]
  /**
   * The routers as they were, to tell when a route has been added or a list replaced. A change that
   * keeps a list's length and its last item is not seen.
   */
  readonly routers: readonly { router: Router<unknown>; length: number; last: unknown }[]
}

const indexes = new WeakMap<object, Index>()
const SLASH = 0x2f
const SEMICOLON = 0x3b
const QUESTION_MARK = 0x3f
const A = 0x41
const Z = 0x5a

const hashWith = (hash: number, code: number) => (Math.imul(hash, 31) + (code | 0x20)) & 0x3fffffff

/** Whether a capital in a target's path may stand in the fixed text of a list of routes. */
export function mayMiscase<T>(target: string, list: readonly T[], read: Reader<T>): boolean {
  const known = indexes.get(list)
  const { segments, beside } = known?.routers.every(isUnchanged) ? known : indexOf(list, read)
  let hash = 0
  let hasCapital = false
  // It makes no string, because every path with a hashed file name comes this way.
  for (let at = 0, start = 0, code = 0; code !== QUESTION_MARK; at++) {
    code = at < target.length ? target.charCodeAt(at) : QUESTION_MARK
    // Fastify may cut a path at a semicolon.
    if (code !== SLASH && code !== SEMICOLON && code !== QUESTION_MARK) {
      hash = hashWith(hash, code)
      if (code < A || code > Z) continue
      hasCapital = true
      const near = beside[code - A] as Index['beside'][number]
      if (near.length > 0 && standsAt(target, at, near)) return true
      continue
    }
    const declared = hasCapital ? segments.get(hash) : undefined
    if (declared && (declared.size > 1 || !declared.has(target.slice(start, at)))) return true
    hash = 0
    hasCapital = false
    start = at + 1
  }
  return false
}

/** In any case. It takes some other characters for alike too, which costs only a pass over the routes. */
function standsAt(target: string, capital: number, texts: Index['beside'][number]): boolean {
  return texts.some(({ text, offset }) => {
    for (let at = 0; at < text.length; at++)
      if ((target.charCodeAt(capital - offset + at) | 0x20) !== (text.charCodeAt(at) | 0x20))
        return false
    return true
  })
}

const isUnchanged = ({ router: { stack }, length, last }: Index['routers'][number]) =>
  stack.length === length && stack.at(-1) === last

function indexOf<T>(root: readonly T[], read: Reader<T>): Index {
  const segments = new Map<number, Set<string>>()
  const fragments = new Set<string>()
  const routers = new Set([{ stack: root }])
  for (const { stack } of routers)
    for (const { forms, inner } of stack.map(read)) {
      if (inner) routers.add(inner)
      for (const form of forms) {
        const text = form.map((piece) => (typeof piece === 'string' ? piece : '\0')).join('')
        for (const segment of text.split('/')) {
          const hash = [...segment].reduce((sum, one) => hashWith(sum, one.charCodeAt(0)), 0)
          if (!/[\0;]/.test(segment))
            segments.set(hash, (segments.get(hash) ?? new Set()).add(segment))
          else for (const one of `/${segment}`.split('\0')) fragments.add(one)
        }
      }
    }
  const asTheyAre = [...routers].map((router) => ({
    router,
    length: router.stack.length,
    last: router.stack.at(-1),
  }))
  const beside = Array.from('abcdefghijklmnopqrstuvwxyz', (letter) =>
    [...fragments].flatMap((text) =>
      Array.from(text.matchAll(RegExp(letter, 'g')), ({ index }) => ({ text, offset: index })),
    ),
  )
  const index = { segments, beside, routers: asTheyAre }
  indexes.set(root, index)
  return index
}
