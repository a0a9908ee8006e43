// Express documents no way to ask its router what a path would match, so this reads its layers.
// test/express/router.test.ts pins what it assumes, on both majors.
import type { DisguiseSearch, EnteredLayer, Guard, Refusal } from '@percentguard/core/internal'
import type { Request, RequestHandler } from 'express'

interface Match {
  readonly path?: string | undefined
  readonly params?: object
}

/** Up to router 2.2, `match` gives a boolean and leaves the match on the layer. */
interface Layer extends Match {
  match(path: string): Match | boolean
  readonly handle: { readonly length: number; readonly stack?: unknown }
  readonly route?: { readonly path: unknown; readonly methods: Record<string, boolean> }
}

/** `*`, and in Express 4 also a parameter such as `:rest(.+)`. */
const WILDCARD = /\*|\.\+/

const isStack = (stack: unknown): stack is Layer[] =>
  Array.isArray(stack) && stack.every((layer) => typeof layer?.match === 'function')

/** Asks the app's router, as it stands now, whether this spelling of the path skips a layer. */
export function askRouter(
  search: DisguiseSearch,
  req: Request,
  guard: Guard,
  middleware: RequestHandler,
): Refusal | undefined {
  // Express 4 throws when `router` is read.
  const app = req.app as { _router?: { stack?: unknown }; router?: { stack?: unknown } } | undefined
  const stack = (app?._router ?? app?.router)?.stack
  if (!isStack(stack)) {
    guard.warnOnce(
      "cannot read this app's router, so it finds a disguised path only when a file is sent. List the prefixes that your middleware guards in guardedPaths.",
    )
    return undefined
  }
  // At the root of a sub-app, `req.url` is what that app's router reads. In a mount, it is less.
  const atRoot = stack.some(
    (layer) => layer.handle === middleware && matchOf(layer, '/')?.path === '',
  )
  const target = atRoot || req.url[0] !== '/' ? req.url : req.baseUrl + req.url
  const method = req.method.toLowerCase()
  return search.checkRouter(target, (path) => layersEntered(stack, path, method, '')).refusal
}

/** All of them, and not only the first: a handler may call `next`. */
function layersEntered(stack: Layer[], path: string, method: string, above: string) {
  const entered: EnteredLayer[] = []
  for (const [at, layer] of stack.entries()) {
    const { route, handle } = layer
    // A function with four parameters handles errors only.
    const match =
      (route ? handles(route.methods, method) : handle.length < 4) && matchOf(layer, path)
    if (!match) continue
    const id = `${above}/${at}`
    const params = match.params
    if (route) {
      const wild = [route.path].flat(9).map((one) => typeof one !== 'string' || WILDCARD.test(one))
      entered.push({
        id,
        params,
        coversPrefix: wild.includes(true),
        isExactRoute: wild.includes(false),
      })
      continue
    }
    const rest = restAfter(match.path ?? '', path)
    if (rest === undefined) continue
    entered.push({ id, params, coversPrefix: true, isExactRoute: false })
    if (isStack(handle.stack)) entered.push(...layersEntered(handle.stack, rest, method, id))
  }
  return entered
}

const handles = (methods: Record<string, boolean>, method: string) =>
  methods._all || methods[method] || (method === 'head' && methods.get)

function matchOf(layer: Layer, path: string): Match | undefined {
  try {
    const match = layer.match(path)
    return match === true ? { path: layer.path, params: layer.params } : match || undefined
  } catch {
    // A bad escape in a parameter. Express answers that with a 400, so the layer is not skipped.
    return {}
  }
}

/** What a mount hands on. A regular expression may match where Express does not take it as a mount. */
function restAfter(matched: string, path: string): string | undefined {
  const rest = path.slice(matched.length)
  return path.startsWith(matched) && (rest === '' || rest[0] === '/') ? rest || '/' : undefined
}
