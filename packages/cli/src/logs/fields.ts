export type Fields = Readonly<Record<string, unknown>>

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function parseFields(line: string): Fields | undefined {
  try {
    return line[0] === '{' && line.endsWith('}') ? JSON.parse(line) : undefined
  } catch {
    return undefined
  }
}

/** The record with its keys in lower case, and those of the records in it, to a few levels. */
export function lowerKeys(fields: Fields, depth = 8): Fields {
  const lowered: Record<string, unknown> = Object.create(null)
  for (const [key, value] of Object.entries(fields))
    lowered[key.toLowerCase()] = isFields(value) && depth > 0 ? lowerKeys(value, depth - 1) : value
  return lowered
}

/** The value at a path such as `req.url`. A key may have dots of its own, as in `{"url.full":…}`. */
export function valueAt(fields: Fields, path: string): unknown {
  for (let dot = path.indexOf('.'); dot !== -1; dot = path.indexOf('.', dot + 1)) {
    const inner = fields[path.slice(0, dot)]
    const value = isFields(inner) ? valueAt(inner, path.slice(dot + 1)) : undefined
    if (value !== undefined) return value
  }
  return fields[path]
}

export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : ''

/** Whether a logger wrote this record, which then need not be about a request. */
export const isMessage = (fields: Fields): boolean =>
  'level' in fields || 'msg' in fields || 'message' in fields || 'severity' in fields
