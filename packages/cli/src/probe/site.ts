import { posix } from 'node:path'
import { decodeLayers } from '@percentguard/core'
import { type Client, type Reply, Stop } from './client.js'
import { Copies, ROUNDS } from './compare.js'
import { asPrefix } from './input.js'

const MAX_REDIRECTS = 5

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300
export const isRedirect = ({ status }: Reply): boolean => status >= 300 && status < 400

/** For a page's data, React Router sends a redirect as 202, and SvelteKit a redirect or error as 200. */
export const refusesData = ({ status, text }: Reply): boolean =>
  status === 202 ||
  text.startsWith('{"type":"redirect"') ||
  text.lastIndexOf('{"type":"error"') > text.lastIndexOf('{"type":"data"')

/** Such a word may be the time. */
const hasDigit = (word: string) => /\d/.test(word)

/** Equal for all spellings of a path. */
function meaningOf(path: string): string {
  const decoded = (decodeLayers(path).at(-1) as string).toLowerCase()
  return posix.normalize(`${decoded.replace(/\?$|;[^/]*/g, '').replaceAll('\\', '/')}/`)
}

/**
 * A URL without the values of its query, which differ each time in a redirect to a login. Such a
 * redirect may also keep the `x` of the spelling `/admin?x=.css`.
 */
const placeOf = ({ origin, pathname, searchParams }: URL) =>
  `${origin}${pathname}?${[...searchParams.keys()].filter((key) => key !== 'x').join('&')}`

/** The answer at the end of some redirects. */
export interface Answer extends Reply {
  /** Whether one of them led to another path. */
  readonly hasMoved: boolean
}

/** The site with the protected URL. It follows redirects, but never to another origin. */
export class Site {
  /** Where the site sends made-up paths, as its way to say "not found". */
  private readonly notFoundPages = new Set<string | undefined>()

  constructor(
    private readonly client: Client,
    private readonly url: URL,
  ) {}

  /** Asks for a path, and follows redirects only to its other spellings, as with a final slash. */
  getPlain(path = this.url.pathname): Promise<Answer> {
    return this.follow(path, (next) => meaningOf(next.pathname) === meaningOf(path))
  }

  /** Asks for any path, and follows redirects until one is a dead end. */
  get(path: string, refusal: Reply): Promise<Answer> {
    return this.follow(path, (_next, reply) => !this.isDeadEnd(refusal, reply))
  }

  /** A spelling as it is sent, with the URL's own query: `/a?x=.css` may give `/a?id=1&x=.css`. */
  targetOf(spelling: string): string {
    const { search } = this.url
    return search ? spelling.replace(/[?#]|$/, (next) => search + next.replace('?', '&')) : spelling
  }

  /** The path of the login to which the refusal redirects, if that is on this site. */
  loginPathOf(refusal: Reply): string | undefined {
    const login = this.destinationOf(refusal)
    return (login?.origin === this.url.origin && asPrefix(login)) || undefined
  }

  /**
   * Whether a made-up path is sent to a fixed page other than the login, as a second made-up path must
   * confirm. From then on, a redirect to just that page is a dead end.
   */
  async learnsNotFound(
    refusal: Reply,
    reply: Reply,
    askOther: () => Promise<Reply>,
  ): Promise<boolean> {
    const page = this.destinationOf(reply)?.href
    if (!page || this.redirectsTo(refusal, reply)) return false
    if (this.destinationOf(await askOther())?.href !== page) return false
    this.notFoundPages.add(page)
    return true
  }

  /** Whether a reply redirects to the refusal, or to the page that made-up paths get. */
  isDeadEnd(refusal: Reply, reply: Reply): boolean {
    return (
      this.redirectsTo(refusal, reply) || this.notFoundPages.has(this.destinationOf(reply)?.href)
    )
  }

  /** How the site refuses the URL as it is. @throws {Stop} if it does not. */
  async getRefusal(expect: string | undefined): Promise<Reply> {
    const reply = await this.getPlain()
    const { status } = reply
    const next = this.destinationOf(reply)
    if (next && this.isSamePath(next)) {
      throw new Stop(
        next.origin === this.url.origin
          ? 'the URL redirects to itself without end'
          : `the URL redirects to its path on ${next.origin}. Probe it there`,
      )
    }
    if (expect !== undefined && reply.text.includes(expect))
      throw new Stop(`the URL is not protected: its ${status} holds the text of --expect`)
    if (isSuccess(reply) && expect === undefined) {
      throw new Stop(
        `the URL is not protected: it answers ${status}. If that is a login page, pass --expect with a text from the protected page`,
      )
    }
    if (!isSuccess(reply) && !next && ![401, 403, 404].includes(status))
      throw new Stop(
        `the URL answers ${status}. A refusal is 401, 403, 404 or a redirect to a login`,
      )
    if (reply.isCut) throw new Stop(`the body of its ${status} did not end within 1 MiB`)
    return reply
  }

  /** Gives a function that stops the probe if the site is down or blocks it, and so refuses all. */
  async watch(refusal: Reply): Promise<() => Promise<void>> {
    const changed = (to: string) =>
      new Stop(`the URL's answer changed from ${refusal.status} to ${to}`)
    const ask = async () => {
      const reply = await this.getPlain()
      if (reply.status !== refusal.status) throw changed(String(reply.status))
      return reply
    }
    const [first, early] = [new Copies(ask, refusal), new Copies(ask, refusal)]
    await early.fill(ROUNDS.shape)
    return async () => {
      const now = new Copies(ask)
      for (let round = 1; round <= ROUNDS.words; round++) {
        await now.fill(round)
        if ([...now.wordsNotIn(first), ...early.wordsNotIn(now)].every(hasDigit)) return
      }
      throw changed('another page with that status. If that is a rate limit, lift it')
    }
  }

  private isSamePath({ pathname }: URL): boolean {
    return meaningOf(pathname) === meaningOf(this.url.pathname)
  }

  /** Whether a reply redirects to the URL as it is, or to the login to which that redirects. */
  private redirectsTo(refusal: Reply, reply: Reply): boolean {
    const [next, login] = [this.destinationOf(reply), this.destinationOf(refusal)]
    const whole = ({ origin, pathname, search }: URL) => origin + pathname + search
    if (!next) return false
    return whole(next) === whole(this.url) || (!!login && placeOf(login) === placeOf(next))
  }

  private destinationOf(reply: Reply): URL | undefined {
    const { target } = reply
    const { location } = reply.headers
    // Joined as text, because a URL parser would take the `x` of `//x/a` for a host.
    const base = target[0] === '/' ? this.url.origin + target : target
    if (!isRedirect(reply) || !location || !URL.canParse(location, base)) return undefined
    return new URL(location, base)
  }

  private async follow(
    path: string,
    isWanted: (next: URL, reply: Reply) => boolean,
  ): Promise<Answer> {
    let reply = await this.client.get(this.targetOf(path))
    let hasMoved = false
    for (let redirects = 0; redirects < MAX_REDIRECTS; redirects++) {
      const next = this.destinationOf(reply)
      if (next?.origin !== this.url.origin || !isWanted(next, reply)) break
      hasMoved ||= !this.isSamePath(next)
      reply = await this.client.get(next.pathname + next.search)
    }
    return { ...reply, hasMoved }
  }
}
