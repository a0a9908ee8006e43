import { splitPath } from '../syntax/segments.js'
import { decode } from '../text/decode.js'
import { isOdd } from './plain.js'

/** The values of a router's named parameters. Wildcards are lists, or have a number or `*` as key. */
export function namedValues(params: unknown): string[] {
  return Object.entries(params ?? {}).flatMap(([name, value]) =>
    typeof value === 'string' && !/^(?:\d+|\*)$/.test(name) ? [value] : [],
  )
}

/**
 * The indexes of the odd segments that a router gave to named parameters, known by their decoded
 * `values`. A value counts for the first segment that it fits, so it cannot excuse a second one.
 */
export function oddSegmentsTaken(path: string, values: readonly string[]): number[] {
  const segments = splitPath(path)
  const decoded = values.length > 0 ? segments.map(decode) : []
  const fits = (value: string, at: number) => {
    // Literal text may stand round a parameter, as in `/:name.pdf`. That text must be plain.
    const text = decoded[at] as string
    const start = text.indexOf(value)
    if (start < 0 || (value === '' && text !== '')) return false
    const sent = segments[at] as string
    return sent.startsWith(text.slice(0, start)) && sent.endsWith(text.slice(start + value.length))
  }
  return values
    .map((value) => segments.findIndex((_, at) => fits(value, at)))
    .filter((at) => at >= 0 && isOdd(segments[at] as string, 'router'))
}
