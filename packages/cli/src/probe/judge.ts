import type { Spelling } from '@percentguard/explain'
import { NoAnswer, type Reply } from './client.js'
import { Comparer, Copies, MARK, OTHER_MARK, shapeOf } from './compare.js'
import { type Answer, isRedirect, isSuccess, refusesData, type Site } from './site.js'

export const PASS_EXPECT = 'Pass --expect with a text from the protected page'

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
    'got a page without the text of --expect. If that text and its letter case are right, this is some other page',
}

export type Outcome =
  | { readonly is: 'refused' }
  | { readonly is: 'leak'; readonly status: number }
  | { readonly is: 'doubt'; readonly why: keyof typeof DOUBTS }

const REFUSED: Outcome = { is: 'refused' }
const doubt = (why: keyof typeof DOUBTS): Outcome => ({ is: 'doubt', why })

function ifClosed<T>(error: unknown, value: T): T {
  if (error instanceof NoAnswer) return value
  throw error
}

/** Decides whether a spelling is refused. What it cannot show to be refused or to leak is a doubt. */
export class Judge {
  private readonly names: readonly string[]
  private readonly comparer = new Comparer()
  private readonly lastName: number
  /** The last segment that the check tests: `admin` in `/admin/users/7`. It is -1 if it refuses any name. */
  private checkedName = -1

  constructor(
    private readonly site: Site,
    private readonly refusal: Reply,
    private readonly expect: string | undefined,
    url: URL,
  ) {
    this.names = url.pathname.split('/').slice(1)
    this.lastName = this.names.findLastIndex((name) => name !== '')
  }

  /**
   * Gives the path up to the last segment that the check tests, or `''` if it refuses any name. A
   * segment that it skips on the way is an id, and is written as `:name`.
   */
  async findCheck(): Promise<string> {
    const segments = this.names.map((name) => `/${name}`)
    for (let at = this.lastName; at >= 0; at--) {
      const isTested = await this.isTested(at).catch((error) => ifClosed(error, true))
      if (isTested) this.checkedName = Math.max(this.checkedName, at)
      else if (at < this.checkedName) segments[at] = '/:name'
    }
    return segments.slice(0, this.checkedName + 1).join('')
  }

  /** The check tests a segment if another name there gets another status, or "not found". */
  private async isTested(at: number): Promise<boolean> {
    const { site, refusal } = this
    const reply = await this.getMarked(MARK, at)
    const askOther = () => this.getMarked(OTHER_MARK, at)
    return (await site.learnsNotFound(refusal, reply, askOther)) || reply.status !== refusal.status
  }

  /** Whether the refusal is the 404 that a made-up name gets too. */
  async mayNotExist(): Promise<boolean> {
    if (this.refusal.status !== 404) return false
    const page = new Copies(() => this.site.getPlain(), this.refusal)
    const askDecoy = (mark: string) => this.getMarked(mark, this.lastName)
    return (await new Comparer().compare(page, askDecoy)) !== 'different'
  }

  outcomeOf(spelling: Spelling): Promise<Outcome> {
    return this.judge(spelling).catch((error) => ifClosed(error, doubt('closed')))
  }

  private async judge(spelling: Spelling): Promise<Outcome> {
    const { site, refusal, lastName } = this
    const checkedName = Math.max(this.checkedName, 0)
    const ask = () => site.get(spelling.target, refusal)
    const askDecoy = (at: number, mark = MARK) => site.get(spelling.withMark(mark, at), refusal)
    const answer = await ask()
    const leak: Outcome = { is: 'leak', status: answer.status }

    if (this.holdsExpected(answer)) {
      if (this.holdsExpected(await askDecoy(checkedName))) return doubt('commonText')
      return this.holdsExpected(await ask()) ? leak : doubt('once')
    }
    if (answer.status >= 500) return doubt('error')
    if (site.isDeadEnd(refusal, answer)) return REFUSED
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
    if (spelling.kinds.includes('other-name') && refusesData(answer)) return REFUSED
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
    if (this.checkedName === lastName) return REFUSED
    const { withoutClimb } = spelling
    if (withoutClimb) {
      const inside = await this.comparer.compare(page, (mark) =>
        site.get(withoutClimb(mark), refusal),
      )
      if (inside === 'same') return REFUSED
    }
    // If the check covers the whole site, only a public prefix is known to be outside it.
    if (this.checkedName < 0) return doubt('anyName')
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
