// Node's modules are fetched on use, so that a server which does not trace starts without them.
import type { AsyncLocalStorage } from 'node:async_hooks'
import type { DecodeListener } from '@percentguard/core/internal'
import { appCallSite, callSite } from './call-site.js'

type Listeners = AsyncLocalStorage<DecodeListener>

const LISTENERS = Symbol.for('percentguard.tracing')

/** Wraps the built-in decoders, once for the process. Their results and errors stay the same. */
export function watchDecoders(): Listeners {
  const shared = globalThis as { [LISTENERS]?: Listeners }
  if (shared[LISTENERS]) return shared[LISTENERS]
  const listeners: Listeners = new (process.getBuiltinModule(
    'node:async_hooks',
  ).AsyncLocalStorage)()
  shared[LISTENERS] = listeners

  function apply(decoder: (text: string) => string, self: unknown, args: unknown[]): unknown {
    const [text] = args
    const listener = listeners.getStore()
    if (typeof text === 'string' && listener?.isDecodedValue(text)) {
      const site = appCallSite(apply)
      if (site) listener.onSecondDecode(text, site)
    }
    return Reflect.apply(decoder, self, args)
  }
  for (const name of ['decodeURIComponent', 'decodeURI', 'unescape'] as const) {
    globalThis[name] = new Proxy(globalThis[name], { apply })
  }
  watchUnescape(new Proxy(process.getBuiltinModule('node:querystring').unescape, { apply }))
  return listeners
}

/**
 * `querystring.parse` decodes in another way once it finds `unescape` replaced, which garbles
 * `100%+日本`. So Node's own module goes on getting the original.
 */
function watchUnescape(watched: (text: string) => string): void {
  const querystring = process.getBuiltinModule('node:querystring')
  const original = querystring.unescape
  function get() {
    const site = callSite(get)
    return site === undefined || site.startsWith('node:querystring') ? original : watched
  }
  function set(value: unknown) {
    Object.defineProperty(querystring, 'unescape', { value, writable: true })
  }
  Object.defineProperty(querystring, 'unescape', { get, set })
  process.getBuiltinModule('node:module').syncBuiltinESMExports()
}
