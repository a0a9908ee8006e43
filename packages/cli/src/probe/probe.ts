import { randomBytes } from 'node:crypto'
import { type Spelling, spellingsOf } from '@percentguard/explain'
import { Failure } from '../io/failure.js'
import { Client, MAX_REQUESTS, NoAnswer, type Reply, Stop } from './client.js'
import { comparable, DecoyPages } from './compare.js'
import type { ProbeInput } from './input.js'
import { isRedirect, isSuccess, MAX_REDIRECTS, SitePath } from './site.js'

const AT_A_TIME = 4
/** The whole probe may take this many times as long as one answer. */
const TIME_FACTOR = 12
/** A spelling and its decoy, each twice, and each through all its redirects. */
const MOST_FOR_ONE = 4 * (MAX_REDIRECTS + 1)

export interface Leak extends Pick<Spelling, 'target' | 'kinds'> {
  readonly status: number
}

/** A leak, unless it has `copies` and they turn out to be like the decoys' pages. */
type Suspect = Leak & { readonly copies?: readonly [string, string] }

export interface ProbeResult {
  /** The status with which the URL itself is refused. */
  readonly refusal: number
  tried: number
  /** The likeliest spelling first. */
  readonly leaks: Leak[]
  /** How many spellings got a success that does not count as a leak. */
  otherSuccesses: number
  /** A spelling that redirects to a page of its own, which may be the content. */
  oddRedirect?: string
  unanswered: number
  /** Why the probe ended early, if it did. */
  stopped?: string
}

/** Asks a site for one protected path in many spellings. */
export class Probe {
  private readonly input: ProbeInput
  private readonly client: Client
  private readonly path: SitePath
  /** The same path with `mark` before its last name, so that it does not exist. */
  private readonly decoy: SitePath
  private readonly mark = `x${randomBytes(4).toString('hex')}`
  private readonly given: string
  private readonly decoyPages = new DecoyPages()

  constructor(input: ProbeInput) {
    const { url, headers, seconds } = input
    this.input = input
    this.given = url.pathname + url.search
    this.client = new Client(url.origin, headers, seconds)
    this.path = new SitePath(this.client, url)
    const decoyPath = url.pathname.replace(/(?<=\/)(?=[^/]+\/*$)/, this.mark)
    this.decoy = new SitePath(this.client, new URL(url.origin + decoyPath))
  }

  /** @throws {Failure} if it finds no leak and cannot say that there is none. */
  async run(onProgress: (requests: number) => void): Promise<ProbeResult> {
    const refusal = await this.askAsGiven().catch((error) => {
      throw cannotTell(reasonOf(error))
    })
    const result: ProbeResult = { refusal, tried: 0, leaks: [], otherSuccesses: 0, unanswered: 0 }
    await this.tryAll(result, onProgress)
    result.stopped ??= await this.changeSince(refusal)
    if (result.stopped && result.leaks.length === 0) throw cannotTell(result.stopped)
    return result
  }

  /** A site that has gone down behind its proxy, or has begun to block, would seem to refuse everything. */
  private async changeSince(refusal: number): Promise<string | undefined> {
    try {
      const { status } = await this.path.get(this.given)
      if (status === refusal) return undefined
      return `the URL's answer changed from ${refusal} to ${status}`
    } catch (error) {
      return reasonOf(error)
    }
  }

  private async askAsGiven(): Promise<number> {
    const reply = await this.path.get(this.given)
    const { status } = reply
    const next = this.path.respellingIn(reply, reply.target)
    if (next?.origin === this.input.url.origin)
      throw new Stop('the URL redirects to itself without end')
    if (next) throw new Stop(`the URL redirects to its path on ${next.origin}. Probe it there`)
    if (isSuccess(reply)) {
      throw new Stop(
        `the URL is not protected: it answers ${status}. Name one that answers 401, 403, 404 or a redirect to a login`,
      )
    }
    if (!isRedirect(reply) && ![401, 403, 404].includes(status))
      throw new Stop(
        `the URL answers ${status}. A refusal is 401, 403, 404 or a redirect to a login`,
      )
    if (reply.isCut) throw new Stop(`the body of its ${status} did not end within 1 MiB`)
    if (this.holdsExpected(reply)) throw new Stop('the refusal itself holds the text of --expect')
    return status
  }

  private async tryAll(result: ProbeResult, onProgress: (requests: number) => void): Promise<void> {
    const { url, seconds } = this.input
    const spellings = spellingsOf(url.pathname, url.origin)
    const deadline = Date.now() + TIME_FACTOR * seconds * 1000
    const found: (Suspect | undefined)[] = []
    // Each worker may still need its most, and the last check its own.
    const last = MAX_REQUESTS - AT_A_TIME * MOST_FOR_ONE - (MAX_REDIRECTS + 1)

    const work = async () => {
      while (!result.stopped && this.client.requests <= last) {
        const { done, value: spelling } = spellings.next()
        if (done) return
        const rank = found.push(undefined) - 1
        try {
          if (Date.now() > deadline) throw new Stop(`it took more than ${TIME_FACTOR * seconds} s`)
          found[rank] = await this.tryOne(spelling, result)
          result.tried++
        } catch (error) {
          if (error instanceof Stop) result.stopped ??= error.message
          else if (error instanceof NoAnswer) result.unanswered++
          else throw error
        }
        onProgress(this.client.requests)
      }
    }
    await Promise.all(Array.from({ length: AT_A_TIME }, work))
    for (const suspect of found.filter((each) => each !== undefined)) {
      if (!suspect.copies || this.decoyPages.differFrom(suspect.copies)) result.leaks.push(suspect)
      else result.otherSuccesses++
    }
  }

  private async tryOne(spelling: Spelling, result: ProbeResult): Promise<Suspect | undefined> {
    const { url, expect } = this.input
    const target = spelling.target + url.search
    const ask = () => this.path.get(target, this.given)
    const askDecoy = () => this.decoy.get(spelling.withMark(this.mark) + url.search)
    const reply = await ask()
    const leak = { target, kinds: spelling.kinds, status: reply.status }
    if (this.holdsExpected(reply)) return leak

    if (isRedirect(reply) && !this.path.respellingIn(reply, reply.target) && !result.oddRedirect) {
      // A login is the same for every name, and a signed link to the content is not.
      const isUsual = reply.status === result.refusal || isRedirect(await askDecoy())
      if (!isUsual) result.oddRedirect ??= target
    }
    if (!isSuccess(reply)) return undefined
    if (expect === undefined) {
      // A single-page app answers 200 to everything, so the same spelling of another name must differ.
      const decoy = await askDecoy()
      if (!isSuccess(decoy)) return leak
      const pageOf = ({ text }: Reply) => comparable(text, this.mark)
      const [page, decoyPage] = [pageOf(reply), pageOf(decoy)]
      this.decoyPages.add(decoyPage)
      if (page !== decoyPage) {
        // One page alone does not show which of its words change.
        if (this.decoyPages.count === 1) this.decoyPages.add(pageOf(await askDecoy()))
        return { ...leak, copies: [page, pageOf(await ask())] }
      }
    }
    result.otherSuccesses++
    return undefined
  }

  private holdsExpected({ text }: Reply): boolean {
    const { expect } = this.input
    return expect !== undefined && text.includes(expect)
  }
}

const cannotTell = (reason: string) => new Failure(`cannot tell, because ${reason}.`)

function reasonOf(error: unknown): string {
  if (error instanceof NoAnswer) return 'the server gave no whole HTTP answer'
  if (error instanceof Stop) return error.message
  throw error
}
