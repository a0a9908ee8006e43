import type { SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { entriesOf, nameOf, receiverOf } from '../syntax.js'
import { originsOf } from './origins.js'

const SCHEMA_NAMES = /^(?:(?:safeP|p)arse(?:Async)?$|valid|assert)/
/** Their `parse` refuses nothing that matters here. */
const PARSERS = /^(?:JSON|url|path|qs|querystring)$/

/** The schema and its input, in `schema.parse(input)` or `v.parse(schema, input)`. */
export function validationIn(call: CallExpression): { schema: Node; input?: Node } | undefined {
  const schema = receiverOf(call) ?? call.callee
  if (!SCHEMA_NAMES.test(nameOf(call.callee) ?? '') || PARSERS.test(nameOf(schema) ?? ''))
    return undefined
  const [first, second] = call.arguments
  const isFirst =
    first && second && (nameOf(schema) === 'v' || /schema$/i.test(nameOf(first) ?? ''))
  return isFirst ? { schema: first, input: second } : { schema, input: first }
}

/** Words of Zod, Valibot, Joi, Yup, TypeBox, JSON Schema and express-validator that let any text in. */
const LOOSE =
  /^(?:[ztv]|type|coerce|pipe|(?:is)?(?:string|ur[li]|length)|optional|null(?:able|ish)|required|exists|no[nt]empty|trim|m(?:in|ax)(?:length)?|default|catch|descri(?:be|ption)|(?:with)?message|true|\w*parse\w*)$/i
/** A message or a default says nothing about the value. Nor does the format `uri`. */
const QUOTED = /format: .uri.|(['"])(?:(string)|.*?)\1/g
/** A schema's own code may do anything. */
const CUSTOM = /refine|transform|custom|check/i
/** Only this many pieces of a schema are read, so a cycle costs a fixed time. */
const MAX_STEPS = 50

/** Whether the declaration of one value is like `z.string().min(1)` or `{ type: 'string' }`. */
const isLoose = (source: SourceCode, declaration: Node): boolean =>
  originsOf(source, declaration).every(({ root, path, calls }) => {
    const inner =
      root.type === 'ObjectExpression' ? [root] : calls.flatMap((call) => call.arguments)
    const code = inner.map((node) => source.getText(node).replace(QUOTED, '$2'))
    const words: string[] = [...path, ...code].join().match(/[a-z]\w*/gi) ?? []
    return (
      words.some((word) => /string|ur[li]|empty/i.test(word)) &&
      words.every((word) => LOOSE.test(word))
    )
  })

/** Whether a schema does more than call the field a string. One that the file does not show is trusted. */
export function limits(source: SourceCode, schema: Node, name = ''): boolean {
  const pending = [schema]
  const declarations: Node[] = []
  for (let at = 0, next = pending[0]; next && at < MAX_STEPS; next = pending[++at])
    for (const { root, path, calls } of originsOf(source, next)) {
      const own = root.type === 'ObjectExpression' ? entriesOf(root, name) : []
      if (declarations.length === 0 && CUSTOM.test(path.join())) return true
      if (own.length > 0) declarations.push(...own)
      else pending.push(...entriesOf(root), ...calls.flatMap((call) => call.arguments))
    }
  return !(declarations.length > 0 ? declarations : [schema]).every((one) => isLoose(source, one))
}
