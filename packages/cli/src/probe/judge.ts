import type { Spelling } from '@percentguard/explain'
import { NoAnswer, type Reply } from './client.js'
import { Comparer, Copies, MARK, shapeOf } from './compare.js'
import type { ProbeInput } from './input.js'
import { type Answer, isRedirect, isSuccess, type Site } from './site.js'

const PASS_EXPECT = 'Pass --expect with a text from the protected page'

/** What happened to spellings that were neither refused nor shown to leak. */
export const DOUBTS = {
  error: 'got a server error, which is no refusal',
  closed:
    'got no whole answer. If the guard closed the connection, list the check in guardedPaths, and it answers 400',
  redirect:
    'got a redirect that may lead to the content, such as a signed link. See where it leads',
  unclear: `got a page that may be the protected one. ${PASS_EXPECT}`,
  anyName: `got a page that answers for any last name, as an API may for any id. ${PASS_EXPECT}`,
  once: 'got the text of --expect, but not a second time',
  commonText: 'got the text of --expect, but so do made-up paths. Choose another text',
  noText:
    'got a page that may be the protected one, but without the text of --expect. Check the text and its letter case',
}

export type Outcome =
  | { readonly is: 'refused' }
  | { readonly is: 'leak'; readonly status: number }
  | { readonly is: 'doubt'; readonly why: keyof typeof DOUBTS }

const REFUSED: Outcome = { is: 'refused' }
const doubt = (why: keyof typeof DOUBTS): Outcome => ({ is: 'doubt', why })

const ifClosed =
  <T>(value: T) =>
  (error: unknown): T => {
    if (error instanceof NoAnswer) return value
    throw error
  }

/** Decides whether a spelling is refused. What it cannot show to be refused or to leak is a doubt. */
export class Judge {
  private readonly site: Site
  private readonly refusal: Reply
  private readonly expect: string | undefined
  private readonly names: readonly string[]
  private readonly comparer = new Comparer()
  private readonly lastName: number
  /** The last segment that the check tests: `admin`, for a check on `/admin` and `/admin/users/7`. */
  private checkedName = 0
  /** Whether the check refuses made-up paths too, so that no page is for everyone. */
  private checksAll = false

  constructor(site: Site, refusal: Reply, { url, expect }: ProbeInput) {
    this.site = site
    this.refusal = refusal
    this.expect = expect
    this.names = url.pathname.split('/').slice(1)
    this.lastName = this.names.findLastIndex((name) => name !== '')
  }

  /** The check tests a segment if another name there changes the status. */
  async findCheck(): Promise<void> {
    for (let at = this.lastName; at >= 0; at--) {
      this.checkedName = at
      const reply = await this.getMarked(MARK, at).catch(ifClosed(undefined))
      if (reply?.status !== this.refusal.status) return
    }
    this.checksAll = true
  }

  /** Whether the refusal is the 404 that a made-up name gets too. */
  async mayNotExist(): Promise<boolean> {
    if (this.refusal.status !== 404) return false
    const page = new Copies(() => this.site.getPlain(), this.refusal)
    const askDecoy = (mark: string) => this.getMarked(mark, this.lastName)
    return (await new Comparer().compare(page, askDecoy)) !== 'different'
  }

  outcomeOf(spelling: Spelling): Promise<Outcome> {
    return this.judge(spelling).catch(ifClosed(doubt('closed')))
  }

  private async judge(spelling: Spelling): Promise<Outcome> {
    const { site, refusal, checkedName, lastName } = this
    const ask = () => site.get(spelling.target, refusal)
    const askDecoy = (at: number, mark = MARK) => site.get(spelling.withMark(mark, at), refusal)
    const answer = await ask()
    const leak: Outcome = { is: 'leak', status: answer.status }

    if (this.holdsExpected(answer)) {
      if (this.holdsExpected(await askDecoy(checkedName))) return doubt('commonText')
      return this.holdsExpected(await ask()) ? leak : doubt('once')
    }
    if (answer.status >= 500) return doubt('error')
    if (site.redirectsTo(refusal, answer)) return REFUSED
    if (answer.status >= 400) {
      // A signed link may need a cookie that came with it, and the probe keeps none.
      return !answer.hasMoved || (await askDecoy(checkedName)).hasMoved
        ? REFUSED
        : doubt('redirect')
    }
    if (!isSuccess(answer)) {
      // A redirect to one fixed page, for paths outside the check too, is a way to say "not found".
      const decoy = await askDecoy(checkedName)
      const isFixed = isRedirect(decoy) && decoy.headers.location === answer.headers.location
      return isFixed ? REFUSED : doubt('redirect')
    }
    if (this.expect !== undefined) {
      // The text may be mistyped, so a file where a decoy gets none is still a doubt.
      const isLike = (other: Reply) => !answer.isCut && shapeOf(other) === shapeOf(answer)
      return isLike(refusal) || isLike(await askDecoy(lastName)) ? REFUSED : doubt('noText')
    }

    const page = new Copies(ask, answer)
    const compareAt = (at: number) => this.comparer.compare(page, (mark) => askDecoy(at, mark))
    const likeness = await compareAt(lastName)
    // A page on another path may as well be a second login.
    if (likeness !== 'same')
      return likeness === 'different' && !answer.hasMoved ? leak : doubt('unclear')
    // Every last name gets this page. It is harmless only if paths outside the check get it too.
    if (this.checksAll) return doubt('anyName')
    if (checkedName === lastName) return REFUSED
    const outside = await compareAt(checkedName)
    return outside === 'same' ? REFUSED : doubt(outside === 'unsure' ? 'unclear' : 'anyName')
  }

  private getMarked(mark: string, at: number): Promise<Answer> {
    return this.site.getPlain(`/${this.names.with(at, mark + this.names[at]).join('/')}`)
  }

  private holdsExpected({ text }: Reply): boolean {
    return this.expect !== undefined && text.includes(this.expect)
  }
}
