// Other ways to write a path, which some server reads as that same path. Sending them shows whether
// a check on the path can be skipped. The guard itself never needs them.

export type SpellingKind =
  ReturnType<typeof waysFor>[number][0] | 'public-prefix' | 'query-or-fragment'

export interface Spelling {
  /** A request target, to be sent byte for byte. */
  readonly target: string
  /** One kind, or those that it combines. */
  readonly kinds: readonly SpellingKind[]
  /** Whether it changes the path in two places. */
  readonly isPair: boolean
  /** The same spelling of another path, with `mark` before the name of one segment, counted from 0. */
  withMark(mark: string, segment: number): string
  /** If it climbs out of a public prefix, a like path that stays inside: `/public/MARK../admin`. */
  readonly withoutClimb?: ((mark: string) => string) | undefined
}

/**
 * A target is its origin, a slash and a name for each segment, and its end. Its `tail` is its final
 * slash, or else its end.
 */
type Role = 'origin' | 'root' | 'slash' | 'name' | 'end' | 'tail'

/** A kind, and a way to write pieces of some roles. It gives the same text where it does not apply. */
type Way = readonly [string, readonly Role[], string | ((text: string) => string)]

type Change = Readonly<{ kind: SpellingKind; at: number; text: string }>

const CLIMBS = ['../', '%2e%2e/', '..%2F', '..;/']
const CLIMB = /(?<=\/|%2F)(?=\.\.|%2e%2e)/g
const PUBLIC_ENDINGS = ['.css', '.js', '.png', '.svg', '.ico']

const escaped = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`

/** Respells the first of some characters in a name, or all of them, and leaves its escapes alone. */
function respelling(characters: RegExp, respell: (one: string) => string, most = 1) {
  return (name: string) => {
    let count = 0
    return name.replace(/%[\da-f]{2}|./gi, (one) =>
      one.length === 1 && characters.test(one) && count++ < most ? respell(one) : one,
    )
  }
}

const otherCase = (text: string) =>
  text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase()

/** The likeliest first. */
function waysFor(origin: string) {
  const slashes = ['root', 'slash'] as const
  const all = Number.POSITIVE_INFINITY
  return [
    ['separator', ['slash'], '%2F'],
    ['doubled-slash', slashes, '//'],
    ['escaped-character', ['name'], respelling(/[a-z\d]/i, escaped)],
    ['escaped-character', ['name'], respelling(/[-._~]/, escaped)],
    ['escaped-character', ['name'], respelling(/[^\w.~-]/, escaped)],
    ['hex-case', ['name'], (name) => name.replace(/%[\da-f]{2}/gi, otherCase)],
    ['dot-segment', slashes, '/./'],
    ['dot-segment', slashes, '/x/../'],
    ['letter-case', ['name'], respelling(/[a-z]/i, otherCase, all)],
    ['final-slash', ['tail'], (tail) => (tail ? '' : '/')],
    ['other-name', ['tail'], '.data'], // React Router
    ['other-name', ['tail'], '/_.data'],
    ['other-name', ['tail'], '/__data.json'], // SvelteKit
    ['other-name', ['tail'], '/_payload.json'], // Nuxt
    ['other-name', ['tail'], '.rsc'], // Next.js
    ['other-name', ['tail'], '/index.html'], // Pages that were built ahead, as in Astro
    ['other-name', ['tail'], '.html'],
    ['other-name', ['tail'], '%2Fx'], // A check may see two segments where `parseInt` reads one id
    ['absolute-form', ['origin'], origin],
    ['semicolon', ['slash'], ';x/'],
    ['semicolon', ['end'], ';x'],
    ['separator', ['slash'], '%2f'],
    ['separator', ['slash'], '%5C'],
    ['separator', ['slash'], '\\'],
    ['doubled-slash', slashes, '/%2F'],
    ['dot-segment', slashes, '/%2e/'],
    ['dot-segment', slashes, '/x/%2e%2e/'],
    ['dot-segment', slashes, '/x%2F..%2F'],
    ['ending', ['end'], '%2F'],
    ['ending', ['end'], '%3F'],
    ['escaped-character', ['name'], respelling(/[\w.~-]/, escaped, all)],
    ['letter-case', ['name'], respelling(/[a-z]/i, otherCase)],
    ['semicolon', slashes, '/;x/'],
    ['semicolon', slashes, '/x/..;/'],
    // `new URL(target, base)` takes `x` for a host.
    ['doubled-slash', ['root'], '//x/'],
    ['doubled-slash', ['slash'], '%2F/'],
    ['separator', ['slash'], '%252F'],
    ['escaped-character', ['name'], respelling(/[a-z\d]/i, (one) => `%25${escaped(one).slice(1)}`)],
    ['dot-segment', ['slash'], '%2F.%2F'],
    ['dot-segment', slashes, '/x//../'],
    ['dot-segment', slashes, '/x\\..\\'],
  ] as const satisfies Way[]
}

/** Changes that make a path look public, to a login that leaves out some prefixes or endings. */
function* looksOfPublic(
  path: string,
  prefixes: readonly string[],
  mounts: readonly string[],
): Generator<Change> {
  const names = path.split('/').slice(1)
  const end = 2 * names.length + 1
  for (const prefix of prefixes) {
    // From `/app/login` to `/app/admin`, it climbs only as far as `/app`, which a proxy may need.
    const own = prefix.split('/').slice(1)
    const last = Math.min(own.length, names.length) - 1
    const shared = own.findIndex((name, at) => at === last || name !== names[at])
    const rest = own.slice(shared)
    for (const climb of CLIMBS) {
      const text = `/${rest.join('/')}/${climb.repeat(rest.length)}`
      yield { kind: 'public-prefix', at: 2 * shared + 1, text }
    }
  }
  // Below a mount, as in `/app/public/../admin`, only the plain climb is made, to save requests.
  for (const mount of mounts)
    for (const prefix of prefixes) {
      const text = `${prefix}/${'../'.repeat(prefix.split('/').length - 1)}`
      yield { kind: 'public-prefix', at: 2 * mount.split('/').length - 1, text }
    }
  // With the prefix twice, the URL both includes `/login/` and ends with `/login`.
  for (const value of [...PUBLIC_ENDINGS, ...prefixes.map((prefix) => prefix + prefix)])
    yield { kind: 'query-or-fragment', at: end, text: `?x=${value}` }
  yield { kind: 'query-or-fragment', at: end, text: '#.css' }
  yield { kind: 'semicolon', at: end, text: ';.css' }
  // `parseInt` reads `7.css` as 7. After a name, as in `/admin.css`, that may be an honest file.
  if (/\/\d+$/.test(path)) yield { kind: 'other-name', at: end, text: '.css' }
}

/**
 * Other spellings of `path`, the likeliest first, and each once. The path begins with `/`, is escaped
 * as a browser sends it, and has no query. `origin`, such as `http://localhost:3000`, serves for the
 * absolute form.
 *
 * First comes each change alone, at every segment, since a check may be on any prefix. Then come the
 * pairs of changes. A deep path has very many, so they are made only as they are taken.
 *
 * With `publicPrefixes`, such as `['/public']`, the single changes also include those that look
 * public: `/public/../admin` and `/admin?x=.css`. `mounts` are starts of the path, such as `/app`,
 * below which the prefixes are tried too: `/app/public/../admin`.
 */
export function* spellingsOf(
  path: string,
  origin: string,
  publicPrefixes?: readonly string[],
  mounts: readonly string[] = [],
): Generator<Spelling> {
  // The name of segment `n` is piece `2n + 2`.
  const pieces = [...path.split(/(\/)/), '']
  const end = pieces.length - 1
  const tail = /.\/$/.test(path) ? end - 2 : end
  const roleAt = (at: number): Role =>
    (['origin', 'root'] as const)[at] ?? (at === end ? 'end' : at % 2 ? 'slash' : 'name')
  const changes = waysFor(origin).flatMap(([kind, roles, way]) =>
    pieces.flatMap((plain, at): Change[] => {
      if (!roles.some((role) => (role === 'tail' ? at === tail : role === roleAt(at)))) return []
      const text = typeof way === 'string' ? way : way(plain)
      return text === plain ? [] : [{ kind, at, text }]
    }),
  )
  const seen = new Set([path])
  const onlyAlone = publicPrefixes ? looksOfPublic(path, publicPrefixes, mounts) : []
  for (const chosen of aloneThenInPairs(changes, onlyAlone)) {
    const texts = pieces.map((piece, at) => chosen.find((one) => one.at === at)?.text ?? piece)
    const withMark = (mark: string, segment: number) =>
      texts.toSpliced(2 * segment + 2, 0, mark).join('')
    const target = texts.join('')
    if (seen.has(target)) continue
    seen.add(target)
    const kinds = [...new Set(chosen.map(({ kind }) => kind))]
    const withoutClimb = kinds.includes('public-prefix')
      ? (mark: string) => target.replace(CLIMB, mark)
      : undefined
    yield { target, kinds, isPair: chosen.length > 1, withMark, withoutClimb }
  }
}

function* aloneThenInPairs(
  changes: readonly Change[],
  onlyAlone: Iterable<Change>,
): Generator<readonly Change[]> {
  for (const change of [...changes, ...onlyAlone]) yield [change]
  for (const [rank, second] of changes.entries())
    for (const first of changes.slice(0, rank)) if (first.at !== second.at) yield [first, second]
}
