/** Checks on the shape of JSON options. `where` is the option's path, as the user wrote it. */

export function invalid(where: string, problem: string): never {
  throw new TypeError(`percentguard: ${where} ${problem}`)
}

export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value)
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return String(value)
  if (isPromise(value)) return 'a Promise'
  if (value instanceof Date && !value.toJSON()) return 'an invalid Date'
  return Array.isArray(value) ? 'a list' : 'an object'
}

const isPromise = (value: unknown): boolean => typeof Object(value).then === 'function'

function refusePromise(value: unknown, where: string): void {
  if (isPromise(value)) invalid(where, 'is a Promise. Did you forget "await"?')
}

/** A Map and its kin show no keys, so they would pass for empty options. An app's own class is fine. */
function refuseBuiltIn(value: object, where: string): void {
  const kind = Object.prototype.toString.call(value).slice('[object '.length, -1)
  if (kind === 'Object' || !(kind in globalThis || 'next' in value)) return
  const advice =
    'get' in value && 'entries' in value ? ' Convert it with Object.fromEntries().' : ''
  invalid(where, `must be an object with keys, but its type is ${kind}.${advice}`)
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, n) => n)
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1]
    for (let j = 0; j < b.length; j++) {
      const replace = (row[j] as number) + (a[i] === b[j] ? 0 : 1)
      next.push(Math.min(replace, (row[j + 1] as number) + 1, (next[j] as number) + 1))
    }
    row = next
  }
  return row[b.length] as number
}

function suggest(word: unknown, choices: readonly string[]): string {
  const typed = String(word).slice(0, 64).toLowerCase()
  const distances = choices.map((choice) => {
    const name = choice.toLowerCase()
    // A word that was cut short or extended is nearer than its letters say.
    const contained = typed.length > 3 && (name.includes(typed) || typed.includes(name))
    return editDistance(typed, name) / (contained ? 4 : 1)
  })
  const least = Math.min(...distances)
  const all = `The choices are ${choices.join(', ')}.`
  // For a word like none of them, such as "block", the nearest may mean the opposite.
  if (least > Math.max(2, typed.length / 2)) return all
  return `Did you mean ${quote(choices[distances.indexOf(least)])}? ${all}`
}

export function checkChoice<T extends string>(
  value: unknown,
  where: string,
  choices: readonly T[],
): T {
  if (choices.includes(value as T)) return value as T
  return invalid(where, `cannot be ${quote(value)}. ${suggest(value, choices)}`)
}

/** An object with no key but `keys`. `undefined` counts as an empty one. */
export function checkObject<K extends string>(
  value: unknown,
  where: string,
  keys: readonly K[],
): Partial<Record<K, unknown>> {
  if (value === undefined) return {}
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    const example = keys.slice(0, 3).join(', ')
    invalid(where, `must be an object like { ${example} }, not ${quote(value)}.`)
  }
  refusePromise(value, where)
  refuseBuiltIn(value, where)
  for (const key of Object.keys(value)) {
    if (!keys.includes(key as K)) invalid(where, `has no key ${quote(key)}. ${suggest(key, keys)}`)
  }
  return value
}

/** `undefined` counts as an empty list. */
export function listOf(value: unknown, where: string): readonly unknown[] {
  if (value === undefined) return []
  refusePromise(value, where)
  if (Array.isArray(value)) return value
  return invalid(where, `must be a list. Put ${quote(value)} in brackets.`)
}

export function checkList<T>(
  value: unknown,
  where: string,
  checkItem: (item: unknown, where: string) => T,
): T[] {
  return Array.from(listOf(value, where), (item, at) => checkItem(item, `${where}[${at}]`))
}

export function checkString(value: unknown, where: string): string {
  if (typeof value === 'string') return value
  return invalid(where, `must be a string, not ${quote(value)}.`)
}
