// No server gets a fragment, but a single-page app reads a path and a query from it.
import type { Check } from './check.js'
import { partsOf } from './map-values.js'

/** Runs a check on the route in `#/login?next=a` or `#!/login`, or on the pairs in `#a=1&b=2`. */
export const inFragment =
  (check: Check): Check =>
  (url) => {
    const { path, query, fragment } = partsOf(url)
    const [, mark, text] = /^(#!?)(\/.*|[^=]*=.*)$/s.exec(fragment) ?? []
    if (text === undefined) return undefined
    const added = /^\/|^[^=]*\?/.test(text) ? '' : '?'
    const diagnosis = check(added + text)
    return (
      diagnosis && {
        ...diagnosis,
        message: `In the fragment, after "#": ${diagnosis.message}`,
        after: path + query + mark + diagnosis.after.slice(added.length),
      }
    )
  }
