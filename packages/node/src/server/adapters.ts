// `guardServer` knows no routes. If the server's app has an adapter, that must judge a path's
// spelling in its place, so each adapter says here how its apps can be recognised.

/**
 * Whether a `request` listener leads to the adapter. If that is only `likely`, `guardServer` watches
 * that the adapter does get the request.
 */
type Recogniser = (listener: object) => 'sure' | 'likely' | undefined

const recognisers = new Set<Recogniser>()

export function announceAdapter(recogniser: Recogniser): void {
  recognisers.add(recogniser)
}

const answersFor = (listeners: readonly object[]) =>
  [...recognisers].flatMap((recognise) => listeners.map(recognise))

/** What has taken the place of a `former` listener may hand requests on to it, or may not. */
export function findAdapter(
  listeners: readonly object[],
  former: readonly object[],
): ReturnType<Recogniser> {
  const answers = answersFor(listeners)
  if (answers.includes('sure')) return 'sure'
  return [...answers, ...answersFor(former)].some(Boolean) ? 'likely' : undefined
}
