import { partsOf } from './respell.js'

/** No check can know of every `+`, `&` or `#` that was meant as text, so a mend says how it took the rest. */
export function delimitersLeftIn(mended = ''): string[] {
  const { query, fragment } = partsOf(mended)
  const doubts: readonly (readonly [applies: boolean, sentence: string])[] = [
    [query.includes('+'), 'each "+" in the query is a space. For a plus, write %2B.'],
    [/&[^&=]+(?:&|$)/.test(query), 'each "&" begins a parameter. For text, write %26.'],
    [fragment !== '', '"#" begins a fragment, which is not sent. For text, write %23.'],
  ]
  return doubts.flatMap(([applies, sentence]) => (applies ? `In the mended URL, ${sentence}` : []))
}
