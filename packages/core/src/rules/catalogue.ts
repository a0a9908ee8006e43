/** The parts of a request that rules apply to. A `form` is an urlencoded body. */
export const PARTS = ['path', 'query', 'form', 'cookie'] as const

/**
 * A part of a request. A `form` is an urlencoded body.
 * @example const part: Part = 'query'
 */
export type Part = (typeof PARTS)[number]

/** Weakest first: an action's index is its rank. */
export const ACTIONS = ['allow', 'report', 'rewrite', 'redirect', 'reject'] as const

/**
 * What a rule does when it finds something. Weakest first: `allow`, `report`, `rewrite`,
 * `redirect`, `reject`.
 * @example const action: Action = 'report'
 */
export type Action = (typeof ACTIONS)[number]

export const REPORT = 1
export const REWRITE = 2
export const REDIRECT = 3
export const REJECT = 4

interface Rule {
  /** Its action under the preset `recommended`, in each part that it applies to. */
  readonly recommended: Readonly<Partial<Record<Part, Action>>>
  /** `repair`: it can also rewrite or redirect a path or query. `stop`: it can only reject. */
  readonly kind: 'judge' | 'repair' | 'stop'
  /** The status of a rejection, if it is not 400. */
  readonly status?: number
  /** The parts in which a finding looks like an attack, so that no tool suggests allowing it. */
  readonly attackIn?: readonly Part[]
  /** Holds no request text, and says how to write the thing properly. */
  readonly message: string
}

/** Every rule. The types, the bits, the presets and the JSON Schema derive from this. */
export const CATALOGUE = {
  'malformed-escape': {
    recommended: { path: 'reject', query: 'rewrite', form: 'report', cookie: 'allow' },
    kind: 'repair',
    message: 'A "%" is not followed by two hex digits. Write a percent sign as %25.',
  },
  'invalid-utf8': {
    recommended: { path: 'reject', query: 'report', form: 'report', cookie: 'allow' },
    kind: 'repair',
    message: 'Escapes do not spell UTF-8. Encode text as UTF-8: e-acute is %C3%A9, not %E9.',
  },
  'null-byte': {
    recommended: { path: 'reject', query: 'reject', form: 'reject', cookie: 'report' },
    kind: 'judge',
    attackIn: PARTS,
    message: 'A value holds a NUL byte (%00). Remove it, or send binary data as base64url.',
  },
  'control-character': {
    recommended: { path: 'reject', query: 'report', form: 'report', cookie: 'allow' },
    kind: 'judge',
    attackIn: ['path'],
    message: 'A value holds a control character. Remove it, or send binary data as base64url.',
  },
  'double-encoding': {
    recommended: { path: 'report', query: 'report', form: 'allow', cookie: 'allow' },
    kind: 'judge',
    message: 'A value looks encoded twice. Encode it once: a space is %20, not %2520.',
  },
  'hidden-traversal': {
    recommended: { path: 'reject', query: 'reject', form: 'report', cookie: 'report' },
    kind: 'judge',
    attackIn: PARTS,
    message: 'A "." or ".." segment is hidden by its spelling. Send the resolved path instead.',
  },
  'hidden-control': {
    recommended: { path: 'reject', query: 'allow', form: 'allow', cookie: 'allow' },
    kind: 'judge',
    attackIn: PARTS,
    message: 'A second decode would give a control character. Remove it, and encode only once.',
  },
  'encoded-separator': {
    recommended: { path: 'report' },
    kind: 'judge',
    message: 'The path holds %2F or %5C. Encode each segment by itself and join them with "/".',
  },
  'encoded-alphanumeric': {
    recommended: { path: 'reject', query: 'allow' },
    kind: 'repair',
    message: 'An ASCII letter or digit is escaped. Write it plainly: "a", not %61.',
  },
  'noncanonical-escape': {
    recommended: { path: 'allow', query: 'allow' },
    kind: 'repair',
    message: 'An escape is not canonical. Write hex in upper case, and "- . _ ~" unescaped.',
  },
  'illegal-character': {
    recommended: { path: 'reject', query: 'reject' },
    kind: 'judge',
    message: 'A raw "#", backslash, space, control or non-ASCII character. Escape it: "#" is %23.',
  },
  'unencoded-character': {
    recommended: { path: 'allow', query: 'allow' },
    kind: 'repair',
    message: 'A character that URLs do not allow raw is not escaped. Escape it: "|" is %7C.',
  },
  'plus-as-space': {
    recommended: { query: 'allow' },
    kind: 'repair',
    message: 'A "+" in a query is read as a space. Write a space as %20 and a plus as %2B.',
  },
  'dot-segment': {
    recommended: { path: 'reject' },
    kind: 'repair',
    attackIn: ['path'],
    message: 'The path holds a "." or ".." segment. Send the resolved path: /b, not /a/../b.',
  },
  'empty-segment': {
    recommended: { path: 'report' },
    kind: 'repair',
    message: 'The path holds an empty segment. Join segments with a single "/".',
  },
  'disguised-path': {
    recommended: { path: 'reject' },
    kind: 'judge',
    attackIn: ['path'],
    message: 'The path is another spelling of a guarded path. Write it as the site links to it.',
  },
  'invalid-target': {
    recommended: { path: 'reject' },
    kind: 'stop',
    message: 'The request target is neither a path nor an http(s) URL. Begin it with "/".',
  },
  'too-long': {
    recommended: { path: 'reject' },
    kind: 'stop',
    status: 414,
    message: 'The request target is too long. Send large values in the body.',
  },
  'too-deep': {
    recommended: { path: 'reject', query: 'reject', form: 'reject', cookie: 'allow' },
    kind: 'judge',
    // What lies deeper goes unseen.
    attackIn: PARTS,
    message: 'A value is encoded too many times over. Encode it once.',
  },
  // Only an adapter finds these two, because they need the app's routes.
  'letter-case': {
    // `/admin` for `/ADMIN` is another URI, which a login in a proxy has not seen. So it is no rewrite.
    recommended: { path: 'reject' },
    kind: 'repair',
    message:
      'The path has a capital where a route has a small letter. Write it as the site links to it.',
  },
  'trailing-slash': {
    // Many apps redirect to add a final slash, and proxies and signatures need it.
    recommended: { path: 'allow' },
    kind: 'repair',
    message: 'The path ends in a slash that its route does not have. Leave that slash out.',
  },
} as const satisfies Record<string, Rule>

/**
 * The stable name of a rule.
 * @example const code: RuleCode = 'double-encoding'
 */
export type RuleCode = keyof typeof CATALOGUE

/**
 * The code of every rule. Codes are stable; messages are not.
 * @example for (const code of ruleCodes) counters.set(code, 0)
 */
export const ruleCodes: readonly RuleCode[] = Object.freeze(Object.keys(CATALOGUE) as RuleCode[])

/** The parts that a rule applies to. */
export type PartOf<C extends RuleCode> = keyof (typeof CATALOGUE)[C]['recommended'] & Part

/** {@link PartOf} at run time. */
export const partsOf = (code: RuleCode): string[] => Object.keys(CATALOGUE[code].recommended)

/** The rules that apply to a part. */
export type CodeOf<P extends Part> = { [C in RuleCode]: P extends PartOf<C> ? C : never }[RuleCode]

/** The actions that a rule can take in a part. */
export type ActionOf<P extends Part, C extends RuleCode> = {
  stop: 'reject'
  judge: Exclude<Action, 'rewrite' | 'redirect'>
  repair: P extends 'path' | 'query' ? Action : Exclude<Action, 'rewrite' | 'redirect'>
}[(typeof CATALOGUE)[C]['kind']]

/** {@link ActionOf} at run time: empty where the rule does not apply. */
export function actionsOf(part: Part, code: RuleCode): readonly Action[] {
  const rule: Rule = CATALOGUE[code]
  if (!rule.recommended[part]) return []
  if (rule.kind === 'stop') return ['reject']
  const repairs = rule.kind === 'repair' && (part === 'path' || part === 'query')
  return repairs ? ACTIONS : ['allow', 'report', 'reject']
}

/** What the catalogue says of a finding's code. `unsafe-redirect` and `double-decoding` are no rules. */
export const ruleOf = (code: string): Rule | undefined => CATALOGUE[code as RuleCode]

export const statusOf = (code: string): number => ruleOf(code)?.status ?? 400
