// What is listed here is a promise to users. Add to it on purpose, and never take away.
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { run } from '../support/cli.js'
import { codeIn } from '../support/samples.js'

const names = (text) => text.trim().split(/\s+/)

const CORE =
  names(`PercentGuardError buildQuery canonicalize checkRedirect contentDisposition createPolicy
  decodeBytes decodeComponent decodeFormValue decodeLayers displayUrl encodeComponent encodeFormValue encodePath
  encodeUrl joinUrl parseContentDisposition parseQuery ruleCodes safeFilename safeRedirectTarget uri withQuery`)
const ADAPTER_TYPES = 'PercentGuardOptions RequestReport SafeRedirectOptions'

const PACKAGES = [
  {
    name: 'core',
    values: CORE,
    types:
      names(`Action DecodeOptions Disposition DispositionOptions FilenameOptions Finding FindingCode Mode Override Part Policy PolicyOptions PresetName
      QueryInput RedirectOptions RedirectRefusal RedirectResult RuleCode Rules Scalar TargetVerdict UriValue Verdict`),
  },
  {
    name: 'node',
    values: names('guardServer guardUpgrades'),
    types: names('GuardOptions RequestReport'),
  },
  {
    name: 'express',
    values: names('default percentGuard verifyForm'),
    types: names(ADAPTER_TYPES),
  },
  { name: 'koa', values: names('default percentGuard checkForm'), types: names(ADAPTER_TYPES) },
  {
    name: 'fastify',
    values: names('default percentGuard'),
    types: names(`${ADAPTER_TYPES} RouteOverride`),
  },
  {
    name: 'fetch',
    values: names('default percentGuard'),
    types: names('PercentGuardOptions SafeRedirectOptions'),
  },
]

test.each(PACKAGES)('the exports of $name', async ({ name, values, types }) => {
  const module = await import(`../../packages/${name}/src/index.ts`)
  expect(new Set(Object.keys(module))).toEqual(new Set([...CORE, ...values]))
  const lists = readFileSync(`packages/${name}/src/index.ts`, 'utf8').matchAll(
    /^export (?:type )?\{(.*?)\}/gms,
  )
  const listed = [...lists].flatMap(([, list]) => list.match(/\w+(?=\s*(,|$))/g))
  expect(new Set(listed)).toEqual(new Set([...values, ...types]))
})

test.each(PACKAGES)(
  'each export of $name has a doc comment with an example',
  ({ name, values, types }) => {
    const files = [name, 'node', 'core'].flatMap((folder) =>
      readdirSync(`packages/${folder}/src`, { recursive: true })
        .filter((file) => file.endsWith('.ts'))
        .map((file) => `packages/${folder}/src/${file}`),
    )
    const documented = files.flatMap((file) =>
      [
        ...readFileSync(file, 'utf8').matchAll(/@example(?:(?!\*\/).)*\*\/\nexport \w+ (\w+)/gs),
      ].map((match) => match[1]),
    )
    expect(
      [...values, ...types].filter(
        (exported) => exported !== 'default' && !documented.includes(exported),
      ),
    ).toEqual([])
  },
)

test('the rule codes', async () => {
  const { ruleCodes } = await import('@percentguard/core')
  expect(ruleCodes).toEqual(
    names(`malformed-escape invalid-utf8 null-byte control-character double-encoding hidden-traversal hidden-control
      encoded-separator encoded-alphanumeric noncanonical-escape illegal-character unencoded-character plus-as-space
      dot-segment empty-segment disguised-path invalid-target too-long too-deep letter-case trailing-slash`),
  )
})

test('the ESLint plugin', async () => {
  const module = await import('@percentguard/eslint-plugin')
  expect(Object.keys(module).sort()).toEqual(names('configs default meta rules'))
  expect(Object.keys(module.rules).sort()).toEqual(
    names(`no-double-decode no-double-encode no-encode-uri-value no-raw-content-disposition
      no-unchecked-redirect no-unencoded-value`),
  )
  expect(module.meta.version).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
})

describe('docs/api.md', () => {
  const PAGE = 'docs/api.md'
  const sorted = (list) => [...list].sort()
  const sections = readFileSync(PAGE, 'utf8').split(/^## /m).slice(1)
  /** The names that begin the items of the lists under a heading. */
  const listedUnder = (heading) => {
    const section = sections.find((text) => text.startsWith(`${heading}\n`))
    return sorted(section.match(/^- .*?: /gm).flatMap(codeIn))
  }

  test('has a heading for each entry point, and for the command', () => {
    const entries = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)
      .filter((entry) => entry !== './package.json')
      .map((entry) => entry.replace('.', 'percentguard'))
    const headings = readFileSync(PAGE, 'utf8').match(/(?<=^##+ ).*/gm)
    expect(sorted(headings)).toEqual(sorted([...entries, 'The command']))
  })

  test.each(PACKAGES)('lists the values and the types of $name', ({ name, values, types }) => {
    const heading = name === 'core' ? 'percentguard' : `percentguard/${name}`
    expect(listedUnder(heading)).toEqual(sorted([...values, ...types]))
  })

  test('lists the exports of the ESLint plugin', async () => {
    const module = await import('@percentguard/eslint-plugin')
    expect(listedUnder('percentguard/eslint')).toEqual(sorted(Object.keys(module)))
  })

  test('lists the commands', () => {
    const [, commands] = run(['--help']).stdout.match(/^Commands:\n(.*?)\n\n/ms)
    expect(listedUnder('The command')).toEqual(sorted(commands.match(/(?<=^ {2})(?!help)\w+/gm)))
  })

  test('links each list to the page that explains it', () => {
    const introductions = readFileSync(PAGE, 'utf8').match(/^.*(?=\n\n- )/gm)
    expect(introductions.filter((line) => !/\]\([\w-]+\.md/.test(line))).toEqual([])
  })
})
