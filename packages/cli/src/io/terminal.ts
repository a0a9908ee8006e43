import pc from 'picocolors'

export const colour = pc.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
)

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

const asEscape = (character: string) =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Text from a URL, a log or an argument, with nothing left in it that a terminal would obey. */
export const shown = (text: string): string => text.replace(UNSAFE, asEscape)

/** For text of our own that has line breaks, and may quote other text. */
export const shownLines = (text: string): string => text.split('\n').map(shown).join('\n')

/** JSON leaves DEL, C1 controls and bidi marks raw; their escapes mean the same to a parser. */
export const json = (value: unknown): string => shownLines(JSON.stringify(value, null, 2))

/** The options to paste, without a list that is empty. No lines if both are. */
export function optionLines(lists: {
  readonly allowEncodedSlashes: readonly string[]
  readonly overrides: readonly object[]
}): string[] {
  const { allowEncodedSlashes, overrides } = lists
  const given = Object.entries({ allowEncodedSlashes, overrides }).filter(([, list]) => list.length)
  return given.length > 0 ? json(Object.fromEntries(given)).split('\n') : []
}

export const count = (number: number): string => number.toLocaleString('en-US')

export const plural = (number: number, noun: string): string =>
  `${count(number)} ${noun}${number === 1 ? '' : 's'}`

const ACTION_COLOURS = {
  allow: colour.green,
  report: colour.cyan,
  rewrite: colour.yellow,
  redirect: colour.yellow,
  reject: colour.red,
}

export const inColourOf = (action: keyof typeof ACTION_COLOURS, text: string = action): string =>
  ACTION_COLOURS[action](text)

/** Lines up cells of plain text in columns. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map((row) => row.map(shown))
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0),
  )
  return cells.map((row) =>
    row.map((cell, at) => (at < row.length - 1 ? cell.padEnd(widths[at] ?? 0) : cell)).join('  '),
  )
}

export function warn(message: string): void {
  process.stderr.write(`percentguard: ${shown(message)}\n`)
}
