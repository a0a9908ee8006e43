// `guardServer` knows no routes. If the server's app has an adapter, that must judge a path's
// spelling in its place, so each adapter says here how its apps can be recognised.
import type { Server } from 'node:net'

/**
 * Whether a `request` listener of a server leads to the adapter. `likely` is for a framework whose
 * listener hides its app. `guardServer` then watches that the adapter does get the request.
 */
type Recogniser = (listener: object, server: Server) => 'sure' | 'likely' | undefined

const recognisers = new Set<Recogniser>()

export function announceAdapter(recogniser: Recogniser): void {
  recognisers.add(recogniser)
}

export function findAdapter(server: Server, listeners: readonly object[]): ReturnType<Recogniser> {
  const found = [...recognisers].flatMap((recognise) =>
    listeners.map((listener) => recognise(listener, server)),
  )
  return (['sure', 'likely'] as const).find((answer) => found.includes(answer))
}
