import { posix } from 'node:path'
import { decodeLayers } from '@percentguard/core'
import type { Client, Reply } from './client.js'

export const MAX_REDIRECTS = 3

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300
export const isRedirect = ({ status }: Reply): boolean => status >= 300 && status < 400

/** Equal for all spellings of a path. */
function meaningOf(path: string): string {
  const decoded = (decodeLayers(path).at(-1) as string).toLowerCase()
  return posix.normalize(`${decoded.replace(/\?$|;[^/]*/g, '').replaceAll('\\', '/')}/`)
}

/** One path on a site, asked for in any spelling. */
export class SitePath {
  private readonly client: Client
  private readonly url: URL

  constructor(client: Client, url: URL) {
    this.client = client
    this.url = url
  }

  /** Where a reply to `target` redirects, if that is a spelling of this path, on any origin. */
  respellingIn(reply: Reply, target: string): URL | undefined {
    const { origin, pathname } = this.url
    // Joined as text, because a URL parser would take the `x` of `//x/a` for a host.
    const base = target[0] === '/' ? origin + target : target
    if (!isRedirect(reply) || !reply.location || !URL.canParse(reply.location, base))
      return undefined
    const next = new URL(reply.location, base)
    return meaningOf(next.pathname) === meaningOf(pathname) ? next : undefined
  }

  /**
   * Asks for a spelling, and follows redirects to other spellings within the origin. Any other
   * redirect, such as one to a login, is the answer. So is one to `known`, which is not asked again.
   */
  async get(first: string, known?: string): Promise<Reply & { readonly target: string }> {
    let target = first
    for (let redirects = 0; ; redirects++) {
      const reply = await this.client.get(target)
      const next = this.respellingIn(reply, target)
      const nextTarget = next?.origin === this.url.origin && next.pathname + next.search
      if (!nextTarget || nextTarget === known || redirects === MAX_REDIRECTS)
        return { ...reply, target }
      target = nextTarget
    }
  }
}
