import { AsyncLocalStorage } from 'node:async_hooks'
import { syncBuiltinESMExports } from 'node:module'
import querystring from 'node:querystring'
import type { DecodeListener } from '@percentguard/core/internal'
import { appCallSite } from './call-site.js'

type Listeners = AsyncLocalStorage<DecodeListener>

const LISTENERS = Symbol.for('percentguard.tracing')

/** Wraps the built-in decoders, once for the process. Their results and errors stay the same. */
export function watchDecoders(): Listeners {
  const shared = globalThis as { [LISTENERS]?: Listeners }
  if (shared[LISTENERS]) return shared[LISTENERS]
  const listeners: Listeners = new AsyncLocalStorage()
  shared[LISTENERS] = listeners

  function apply(decoder: (text: string) => string, self: unknown, args: unknown[]): unknown {
    const [text] = args
    const listener = listeners.getStore()
    if (typeof text === 'string' && listener?.isDecodedValue(text)) {
      const callSite = appCallSite(apply)
      if (callSite) listener.onSecondDecode(text, callSite)
    }
    return Reflect.apply(decoder, self, args)
  }
  for (const name of ['decodeURIComponent', 'decodeURI', 'unescape'] as const) {
    globalThis[name] = new Proxy(globalThis[name], { apply })
  }
  querystring.unescape = new Proxy(querystring.unescape, { apply })
  syncBuiltinESMExports()
  return listeners
}
