/** Text that is no log that can be read: a line that shows it, and what the user can do. */
// biome-ignore format: one row for each cause
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/\0|^[^/]*\/.*\ufffd/, "It is not UTF-8 text. If it is gzipped, give it as a file whose name ends in .gz, or pipe it through gunzip. If it is UTF-16, as from PowerShell's >, or in another encoding, save it as UTF-8."],
  [/^req: \{$|^\[[^\]]+\] [A-Z]+ \(.*"req":\{/, 'It looks like the output of pino-pretty. Give the JSON lines that pino writes without it.'],
  [/^\{$/, "It has JSON records that span several lines. Remove any text round them, and write one on each line, with jq -c '.'"],
  [/^\d{4}-\d\d-\d\d\s[\d:]{8}\s(?:\S+\s){1,3}[A-Z]+\s(?:\S+\t)?\//, 'It looks like an IIS or CloudFront log. Keep the #Fields: line that names its columns above the rows.'],
]
const TABLE =
  'It is a table with several columns, such as CSV. Export it as JSON, or keep only the column of URLs. If it is a list under a title, remove the title.'
const URL_CELL = /(?:^|[,;|\t]) ?"*(?:[A-Z]+ )?(?:\/|https?:\/\/)/i

/** A URL may hold a comma. Only the `head`, an unreadable line above it, shows that it is a row. */
export function findCause(line: string, head: string): string | undefined {
  const isRow = [...',;|\t'].some((mark) => head.includes(mark) && line.includes(mark))
  const cause = CAUSES.find(([sign]) => sign.test(line))?.[1]
  return cause ?? (isRow && URL_CELL.test(line) ? TABLE : undefined)
}
