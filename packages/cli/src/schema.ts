import { ruleCodes } from '@percentguard/core'
import {
  actionsOf,
  CATALOGUE,
  DEFAULT_LIMITS,
  MAX_DEPTH,
  MODES,
  PARTS,
  PRESET_NAMES,
  REDIRECT_CHECKS,
} from '@percentguard/core/internal'

const object = (properties: object) => ({ type: 'object', additionalProperties: false, properties })
const list = (items: object) => ({ type: 'array', items })
const described = (description: string, schema: object) => ({ description, ...schema })

const text = { type: 'string' }
const prefix = { type: 'string', pattern: '^/' }
const rules = { $ref: '#/definitions/rules' }
const mode = described('With "report", every request goes on unchanged.', { enum: MODES })

const rulesByPart = PARTS.map((part) => {
  const codes = ruleCodes.filter((code) => actionsOf(part, code).length > 0)
  const cells = codes.map((code) => [
    code,
    described(CATALOGUE[code].message, { enum: actionsOf(part, code) }),
  ])
  return [part, object(Object.fromEntries(cells))]
})

/** The JSON Schema of an options file, for editors. The check at start-up has the last word. */
export const optionsSchema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'percentguard options',
  ...object({
    $schema: text,
    preset: described('The table of rules to start from.', {
      enum: PRESET_NAMES,
      default: 'recommended',
    }),
    mode,
    allowEncodedSlashes: described(
      'Where a path may hold an encoded slash that no route takes: "/api/projects/:id", "/bucket/*".',
      list({ type: 'string', pattern: '^(/[^/*]+)*(/[^/*:]*:[A-Za-z_]\\w*(/[^/*]+)*/?|/\\*)$' }),
    ),
    routes: described(
      "For the Fetch adapter: the app's routes, whose parameters may hold an encoded slash.",
      list({
        type: 'object',
        required: ['method', 'path'],
        properties: { method: text, path: { type: 'string', pattern: '^[/*]' } },
      }),
    ),
    guardedPaths: described('Protected prefixes. Any other spelling is refused.', list(prefix)),
    rules,
    overrides: described(
      'Other rules for some paths or parameters. Later ones win.',
      list(object({ prefix, names: list(text), rules, mode })),
    ),
    limits: object({
      targetLength: { type: 'integer', minimum: 1, default: DEFAULT_LIMITS.targetLength },
      depth: { type: 'integer', minimum: 1, maximum: MAX_DEPTH, default: DEFAULT_LIMITS.depth },
    }),
    basePath: described('The prefix that a proxy strips.', text),
    respond: described(
      'Whether the guard answers a refusal itself. With false, the error handler gets it.',
      { type: 'boolean' },
    ),
    findDisguises: described('Refuse an odd spelling of a path unless a route takes it.', {
      type: 'boolean',
      default: true,
    }),
    redirects: object({
      origin: described("This site's scheme, host and port.", { anyOf: [text, list(text)] }),
      allow: described(
        'Other origins, "https://*.example.com", "http://127.0.0.1:*", and app schemes.',
        list(text),
      ),
      fallback: described('Where a refused redirect goes.', text),
      addBasePath: described('Put basePath before a redirect to a path.', { type: 'boolean' }),
      check: described('Also check the Location of every other 3xx.', { enum: REDIRECT_CHECKS }),
    }),
    traceDoubleDecoding: described("Find the app's own second decode, in development.", {
      type: 'boolean',
    }),
  }),
  definitions: {
    rules: described('Actions by part and rule.', object(Object.fromEntries(rulesByPart))),
  },
}
