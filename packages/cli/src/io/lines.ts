export const MAX_LINE_BYTES = 1024 * 1024

/** A line, or `undefined` for one over the limit. */
export type Line = string | undefined

const LINE_END = /\r\n?|\n/

function limited(line: string): Line {
  return line.length > MAX_LINE_BYTES / 3 && Buffer.byteLength(line) > MAX_LINE_BYTES
    ? undefined
    : line
}

/** The lines of UTF-8 bytes, a batch for each chunk. `readline` would buffer a line of any length. */
export async function* readLines(
  bytes: AsyncIterable<Uint8Array>,
  { fatal = false } = {},
): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder('utf-8', { fatal })
  let open: Line = ''
  let afterReturn = false
  for await (const chunk of bytes) {
    const text = decoder.decode(chunk, { stream: true })
    const pieces = text.slice(afterReturn && text[0] === '\n' ? 1 : 0).split(LINE_END)
    afterReturn = text.endsWith('\r')
    const lines: Line[] = pieces.map(limited)
    lines[0] = open === undefined ? open : limited(open + pieces[0])
    open = lines.pop()
    yield lines
  }
  const last = open === undefined ? open : open + decoder.decode()
  if (last !== '') yield [last]
}
