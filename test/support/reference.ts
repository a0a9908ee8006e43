// The policy as docs/rules.md and docs/options.md state it, written to be obvious and not fast.
// It shares no code with the product, and is the oracle for the scanner and its fast paths.

export const PARTS = ['path', 'query', 'form', 'cookie']
export const ACTIONS = ['allow', 'report', 'rewrite', 'redirect', 'reject']
const rank = (action) => ACTIONS.indexOf(action)

const RECOMMENDED = {
  'malformed-escape': 'reject rewrite report allow',
  'invalid-utf8': 'reject report report allow',
  'null-byte': 'reject reject reject report',
  'control-character': 'reject report report allow',
  'double-encoding': 'report report allow allow',
  'hidden-traversal': 'reject reject report report',
  'hidden-control': 'reject allow allow allow',
  'encoded-separator': 'report - - -',
  'encoded-alphanumeric': 'reject allow - -',
  'noncanonical-escape': 'allow allow - -',
  'illegal-character': 'reject reject - -',
  'unencoded-character': 'allow allow - -',
  'plus-as-space': '- allow - -',
  'dot-segment': 'reject - - -',
  'empty-segment': 'report - - -',
  'disguised-path': 'reject - - -',
  'invalid-target': 'reject - - -',
  'too-long': 'reject - - -',
  'too-deep': 'reject reject reject allow',
  'letter-case': 'reject - - -',
  'trailing-slash': 'allow - - -',
}
const CANONICAL = {
  'encoded-alphanumeric': 'redirect',
  'noncanonical-escape': 'redirect',
  'unencoded-character': 'report',
  'dot-segment': 'redirect',
  'empty-segment': 'redirect',
  'letter-case': 'redirect',
}
export const CODES = Object.keys(RECOMMENDED)
export const REPAIRABLE = `malformed-escape invalid-utf8 encoded-alphanumeric noncanonical-escape
  unencoded-character plus-as-space dot-segment empty-segment letter-case trailing-slash`.split(
  /\s+/,
)

const recommended = (code, part) => RECOMMENDED[code].split(' ')[PARTS.indexOf(part)]
export const applies = (code, part) => recommended(code, part) !== '-'

export function presetAction(preset, code, part) {
  const action = recommended(code, part)
  if (preset === 'recommended' || action === '-') return action
  if (preset === 'canonical') return (part === 'path' && CANONICAL[code]) || action
  if (part === 'path' && code === 'noncanonical-escape') return 'reject'
  if (part !== 'cookie') return action === 'allow' ? action : 'reject'
  return ['malformed-escape', 'invalid-utf8', 'control-character'].includes(code)
    ? 'report'
    : action
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true })

/** Splits a text into characters: `{ raw, text, kind }`, where kind is plain, escape or a bad `%`. */
function characters(value) {
  const list = []
  for (let rest = value; rest; rest = rest.slice(list.at(-1).raw.length)) {
    const escapes = /^(%[\da-f]{2}){1,4}/i.exec(rest)?.[0] ?? ''
    const valid = [3, 6, 9, 12]
      .filter((length) => length <= escapes.length)
      .map((length) => escapes.slice(0, length))
      .map((raw) => ({ raw, bytes: Buffer.from(raw.replaceAll('%', ''), 'hex') }))
      .find(({ bytes }) => Buffer.from(utf8.decode(bytes)).equals(bytes))
    const [first] = rest
    if (valid) list.push({ raw: valid.raw, text: utf8.decode(valid.bytes), kind: 'escape' })
    else if (first !== '%') list.push({ raw: first, text: first, kind: 'plain' })
    else list.push({ raw: '%', text: '%', kind: escapes ? 'invalid-utf8' : 'malformed-escape' })
  }
  return list
}

export const decode = (value) =>
  value.includes('%')
    ? characters(value)
        .map(({ text }) => text)
        .join('')
    : value
export const decodeTimes = (value, times) => (times ? decodeTimes(decode(value), times - 1) : value)
export const decodeField = (value) => decode(value.replaceAll('+', ' '))

function characterCodes({ raw, text, kind }, part) {
  if (kind !== 'plain' && kind !== 'escape') return [kind]
  const escaped = kind === 'escape'
  const reaches = escaped || part === 'form'
  const isText = part !== 'path' && '\t\r\n'.includes(text)
  return chosen({
    'null-byte': reaches && text === '\0',
    'control-character': reaches && /[\x01-\x1f\x7f]/.test(text) && !isText,
    'encoded-separator': escaped && '/\\'.includes(text),
    'encoded-alphanumeric': escaped && /[a-zA-Z\d]/.test(text),
    'noncanonical-escape': escaped && (/[a-f]/.test(raw) || '-._~'.includes(text)),
    'illegal-character':
      !escaped && (/[^\x21-\x7e]|#/.test(text) || (part === 'path' && text === '\\')),
    'unencoded-character':
      !escaped && ('"<>[]^`{|}'.includes(text) || (part === 'query' && text === '\\')),
    'plus-as-space': !escaped && text === '+',
  })
}

const chosen = (tests) => Object.keys(tests).filter((code) => tests[code])
const isDots = (text) => text === '.' || text === '..'
const pieces = (text) => text.split(/[/\\]/).map((piece) => piece.split(';')[0])
const twoDots = (text) => pieces(text).filter((piece) => piece === '..').length
/** The controls that count when a later decode gives them: NUL, tab, LF, CR and ESC. */
export const controls = (text) =>
  [...text].filter((character) => '\0\t\n\r\x1b'.includes(character)).length
export const holdsDots = (text) => pieces(text).some(isDots)
/** One dot counts only alone, or before a `;`. */
const hidesDots = (text) =>
  text === '.' || twoDots(text) > 0 || text.split(/[/\\]/).some((one) => one.startsWith('.;'))

function valueCodes(value, part, depth) {
  const once = part === 'query' || part === 'form' ? decodeField(value) : decode(value)
  const full = decodeTimes(once, depth - 1)
  const nested = part !== 'path' && /^(\/|[a-z][a-z\d+.-]*:\/\/)/i.test(once)
  return [
    ...characters(value).flatMap((character) => characterCodes(character, part)),
    ...chosen({
      'double-encoding': decode(once) !== once && !nested,
      'hidden-traversal':
        part === 'path' ? !isDots(value) && hidesDots(full) : twoDots(full) > twoDots(once),
      'hidden-control': controls(full) > controls(once),
      'too-deep': decode(full) !== full,
      'dot-segment': isDots(value),
    }),
  ].filter((code) => applies(code, part))
}

const resolve = (segments) =>
  segments.reduce((kept, segment, at) => {
    const next = segment === '..' ? kept.slice(0, -1) : segment === '.' ? kept : [...kept, segment]
    return isDots(segment) && at === segments.length - 1 ? [...next, ''] : next
  }, [])
const merge = (segments) => segments.filter((segment) => segment !== '')
const segmentsOf = (path) => path.split('/').slice(1)

/** Joined to a folder whose name the path does not hold, does it ever leave that folder? */
const climbs = (segments) => resolve(['/root/', ...merge(segments)])[0] !== '/root/'

function readings(path, depth) {
  const maybe = (step) => (text) => [text, step(text)]
  const cutAt = (mark) => maybe((text) => text.split(mark)[0])
  const dropParameters = maybe((text) => text.replace(/;[^/]*/g, ''))
  const dropHost = maybe((text) => {
    const [, rest] = /^\/[/\\]+[^/\\]*(.*)$/s.exec(text) ?? []
    return rest === undefined ? text : `/${rest.slice(1)}`
  })
  const steps = [
    cutAt('#'),
    dropParameters,
    dropHost,
    cutAt(';'),
    (text) => Array.from({ length: depth + 1 }, (_, times) => decodeTimes(text, times)),
    cutAt('?'),
    cutAt('#'),
    maybe((text) => text.replaceAll('\\', '/')),
    dropParameters,
    dropHost,
    cutAt(';'),
  ]
  const texts = steps.reduce((all, step) => [...new Set(all.flatMap(step))], [path])
  return texts.map(segmentsOf).flatMap((segments) => {
    const moved = segments.some(isDots)
    return [
      { segments: resolve(merge(segments)), moved },
      { segments: merge(resolve(segments)), moved },
      { segments: resolve(segments), moved },
      { segments: merge(segments), unresolved: segments.includes('..') },
      { segments, unresolved: segments.includes('..') },
      ...(climbs(segments) ? [{ segments: [], anywhere: true, moved, unresolved: true }] : []),
    ]
  })
}

/** Only a loose match lets a `:name` be empty, and not at the end of the prefix. */
const under = (segments, prefix, same) =>
  merge(segmentsOf(prefix)).every((part, at, { length }) => {
    if (segments[at] === '') return part[0] === ':' && same === loosely && at < length - 1
    return segments[at] && (part[0] === ':' || same(segments[at], part))
  })
const literally = (segment, part) => segment === encodeURI(part)
const loosely = (segment, part) =>
  [part, encodeURI(part)].some((form) => form.toLowerCase() === segment.toLowerCase())

/** Enough for names without keys of their own. test/core/names.test.ts compares the rest with qs. */
const firstKey = (name = '') => /^(?:[[.]|\][^[.]*)*([^[\].]*)/.exec(name)[1]

/** The mode for a path, and the action for a code, part and name. */
function scope(options, path) {
  const needed = path !== undefined && (options.overrides || options.guardedPaths)
  const all = !needed ? [] : readings(path, options.limits?.depth ?? 8)
  const overrides = (options.overrides ?? []).map((override) => {
    const { prefix = '/' } = override
    const tightens =
      prefix === '/' ||
      all.some(({ segments, anywhere }) => anywhere || under(segments, prefix, loosely))
    const leadsOut = all.some(({ segments, moved }) => moved && !under(segments, prefix, loosely))
    const loosens = under(segmentsOf(path ?? ''), prefix, literally) && !leadsOut
    return { ...override, tightens, loosens }
  })
  let mode = options.mode ?? 'enforce'
  for (const override of overrides) {
    if (override.mode && (override.mode === 'enforce' ? override.tightens : override.loosens))
      mode = override.mode
  }
  const actionOf = (code, part, name) => {
    let action =
      options.rules?.[part]?.[code] ?? presetAction(options.preset ?? 'recommended', code, part)
    for (const { rules, names, tightens, loosens } of overrides) {
      const next = rules?.[part]?.[code]
      if (!next) continue
      const exact = !names || names.includes(name)
      const nested = exact || (part !== 'cookie' && names.includes(firstKey(name)))
      if (rank(next) > rank(action) ? tightens && nested : loosens && exact) action = next
    }
    return action
  }
  const enforces = overrides.some((override) => override.mode === 'enforce' && override.tightens)
  const guardedMode = enforces ? 'enforce' : (options.mode ?? 'enforce')
  return { mode, guardedMode, actionOf, readings: all }
}

function split(target) {
  const match =
    /^(https?:\/\/(?:[\w.-]+|\[[\da-fA-F:.]+\])(?::\d{1,5})?)?(\/[^?]*)?(?:\?(.*))?$/s.exec(target)
  return match && (match[1] || match[2])
    ? { origin: match[1] ?? '', path: match[2] ?? '', query: match[3] }
    : undefined
}
const splitPair = (pair) => (pair.includes('=') ? /^([^=]*)=(.*)$/s.exec(pair).slice(1) : [pair])
const label = (name) =>
  name
    .slice(0, 64)
    .toWellFormed()
    .replace(/[^ -~]/gu, encodeURIComponent)
    .slice(0, 64)

function pairFindings(text, part, actionOf, depth) {
  return text.split('&').flatMap((pair) => {
    const values = splitPair(pair)
    const name = decodeField(values[0])
    return values
      .flatMap((value) => valueCodes(value, part, depth))
      .map((code) => ({
        code,
        part,
        name: values.length > 1 ? label(name) : undefined,
        action: actionOf(code, part, name),
      }))
  })
}

function isDisguised(options, { origin, path }, { readings, actionOf, mode, guardedMode }) {
  const literal = origin ? [] : segmentsOf(path)
  const dotsPass =
    mode !== guardedMode ||
    ['dot-segment', 'hidden-traversal'].some(
      (code) => rank(actionOf(code, 'path')) <= rank('report'),
    )
  return (options.guardedPaths ?? []).some((prefix) =>
    readings.some(({ segments, unresolved, anywhere }) => {
      if (unresolved && !dotsPass) return false
      if (anywhere) return prefix !== '/'
      if (!under(segments, prefix, loosely)) return false
      const sameValue = (part, at) =>
        part[0] !== ':' || [literal[at], decode(literal[at])].includes(segments[at])
      return !(under(literal, prefix, literally) && merge(segmentsOf(prefix)).every(sameValue))
    }),
  )
}

function judge(target, options) {
  const { depth = 8, targetLength = 65536 } = options.limits ?? {}
  const parts = target.length > targetLength ? undefined : split(target)
  const where = scope(options, parts?.path)
  const pathCodes = []
  if (!parts) pathCodes.push(target.length > targetLength ? 'too-long' : 'invalid-target')
  else {
    pathCodes.push(
      ...segmentsOf(parts.path).flatMap((segment) => valueCodes(segment, 'path', depth)),
    )
    if (/\/(;[^/]*)?\//.test(parts.path)) pathCodes.push('empty-segment')
    if (isDisguised(options, parts, where)) pathCodes.push('disguised-path')
  }
  const findings = [
    ...pathCodes.map((code) => ({ code, part: 'path', action: where.actionOf(code, 'path') })),
    ...pairFindings(parts?.query ?? '', 'query', where.actionOf, depth),
  ]
  return { ...verdict(findings, where.mode), parts, where }
}

function verdict(all, mode) {
  const findings = all.filter(({ action }) => action !== 'allow')
  const strongest = ACTIONS[Math.max(0, ...findings.map(({ action }) => rank(action)))]
  const wouldBe = strongest === 'report' ? 'allow' : strongest
  return { action: mode === 'report' ? 'allow' : wouldBe, wouldBe, findings }
}

const isRepair = (action) => action === 'rewrite' || action === 'redirect'

function repairValue(value, part, repairs) {
  const list = characters(value).map((character) => ({
    ...character,
    codes: characterCodes(character, part).filter((code) => applies(code, part) && repairs(code)),
  }))
  if (list.every(({ codes }) => codes.length === 0)) return value
  const hasStray = list.some(({ kind }) => kind === 'malformed-escape')
  const spell = ({ raw, text, kind, codes }) => {
    if (raw === '%' && (hasStray || codes.length > 0)) return '%25'
    if (codes.length === 0) return raw
    if (kind === 'plain') return raw === '+' ? '%20' : encodeURIComponent(raw.toWellFormed())
    return codes.includes('encoded-alphanumeric') || '-._~'.includes(text)
      ? text
      : raw.toUpperCase()
  }
  return list.map(spell).join('')
}

function repair({ parts, where }, isLocation) {
  const repairs = (part, name) => (code) =>
    isRepair(where.actionOf(code, part, name)) || (isLocation && code === 'illegal-character')
  let segments = segmentsOf(parts.path).map((segment) =>
    repairValue(segment, 'path', repairs('path')),
  )
  if (repairs('path')('dot-segment')) segments = resolve(segments)
  if (repairs('path')('empty-segment')) {
    const names = segments.map((one, at) => (at < segments.length - 1 && one[0] === ';' ? '' : one))
    const isAfterColon = (at) => decode(names[at - 1] ?? '').endsWith(':')
    segments = names.filter((name, at) => name || at === names.length - 1 || isAfterColon(at))
  }
  const path = `/${segments.join('/')}`
  const asItIs = isLocation ? path : parts.origin + parts.path
  const head = path === (parts.path || '/') ? asItIs : path.replace(/^\/+/, '/')
  if (parts.query === undefined) return head
  const query = parts.query
    .split('&')
    .map(splitPair)
    .map((values) =>
      values
        .map((value) => repairValue(value, 'query', repairs('query', decodeField(values[0]))))
        .join('='),
    )
  return `${head}?${query.join('&')}`
}

/** `findings` are those of the target as received; `escalated` says that its repair did worse. */
export function inspect(target, options) {
  const first = judge(target, options)
  let wouldBe = first.wouldBe
  let repaired = target
  for (let round = first; isRepair(round.wouldBe); ) {
    const before = repaired
    repaired = repair(round, wouldBe === 'redirect')
    if (repaired === before) {
      wouldBe = 'reject'
      break
    }
    round = judge(repaired, options)
    if (rank(round.wouldBe) > rank(wouldBe)) wouldBe = round.wouldBe
  }
  if (wouldBe === 'redirect' && repaired.startsWith('//')) wouldBe = 'reject'
  const isGuarded = first.findings.some(
    ({ code, action }) => code === 'disguised-path' && action === 'reject',
  )
  const mode = isGuarded ? first.where.guardedMode : first.where.mode
  const action = mode === 'report' ? 'allow' : wouldBe
  const escalated = wouldBe !== first.wouldBe
  return {
    action,
    wouldBe,
    target: isRepair(action) ? repaired : target,
    findings: first.findings,
    escalated,
  }
}

function scopeOfTarget(target, options) {
  return scope(
    options,
    target.length > (options.limits?.targetLength ?? 65536) ? undefined : split(target)?.path,
  )
}

export function inspectForm(body, target, options) {
  const { mode, actionOf } = scopeOfTarget(target, options)
  return verdict(pairFindings(body, 'form', actionOf, options.limits?.depth ?? 8), mode)
}

export function inspectCookies(header, target, options) {
  const { mode, actionOf } = scopeOfTarget(target, options)
  const findings = header.split(';').flatMap((pair) => {
    const values = splitPair(pair)
    const name = values.length > 1 ? values[0].trim() : undefined
    const value = values
      .at(-1)
      .replace(/^[\0- ]+|[\0- ]+$/g, '')
      .replace(/^"(.*)"$/s, '$1')
    return valueCodes(value, 'cookie', options.limits?.depth ?? 8).map((code) => ({
      code,
      part: 'cookie',
      name: name === undefined ? name : label(name),
      action: actionOf(code, 'cookie', name),
    }))
  })
  return verdict(findings, mode)
}
