import type { Rule, SourceCode } from 'eslint'
import type { CallExpression, Node } from 'estree'
import { libraryFunctionOf } from './values/library.js'
import { findVariable } from './values/variables.js'

const MAX_QUOTE = 60

/** The source of a node for a message: on one line, short, and with no control characters. */
export function quote(source: SourceCode, node: Node): string {
  const text = source.getText(node)
  const line = text.slice(0, MAX_QUOTE).replace(/[\s\p{C}]+/gu, ' ')
  return text.length > MAX_QUOTE ? `${line}…` : line
}

/** The source of a node, fit to stand as an argument. */
export const asArgument = (source: SourceCode, node: Node): string =>
  node.type === 'SequenceExpression' ? `(${source.getText(node)})` : source.getText(node)

/** Expressions that need no parentheses wherever they stand. */
const SELF_CONTAINED = /^(?:Identifier|MemberExpression|CallExpression|TemplateLiteral)$/

/** A suggestion to replace `call(value)` with `value`. There is none if that would lose code or a comment. */
export function suggestRemoval(
  source: SourceCode,
  call: CallExpression,
): Rule.SuggestionReportDescriptor[] {
  const [value, other] = call.arguments
  if (!value || other || value.type === 'SpreadElement') return []
  if (source.getCommentsInside(call).length > 0) return []
  const text = source.getText(value)
  return [
    {
      messageId: 'remove',
      data: { name: quote(source, call.callee) },
      fix: (fixer) => fixer.replaceText(call, SELF_CONTAINED.test(value.type) ? text : `(${text})`),
    },
  ]
}

/** A suggestion to replace `node` with code that uses `encodeURIComponent`, unless that name is taken. */
export function suggestEncoder(
  source: SourceCode,
  node: Node,
  code: string,
): Rule.SuggestionReportDescriptor[] {
  if (findVariable(source, node, 'encodeURIComponent')) return []
  return [{ messageId: 'encode', fix: (fixer) => fixer.replaceText(node, code) }]
}

const isImport = (source: SourceCode, statement: Node): boolean =>
  statement.type === 'ImportDeclaration' ||
  (statement.type === 'VariableDeclaration' &&
    /^[^=]*= require\([^()]*\);?$/.test(source.getText(statement)))

/**
 * A suggestion to replace `node` with a call of one of percentguard's functions. It adds an `import`
 * or a `require` beside the file's first one. There is none if the file has neither, or if the name is taken.
 */
export function suggestHelper(
  source: SourceCode,
  node: Node,
  name: string,
  args: string,
): Rule.SuggestionReportDescriptor[] {
  const replace = (fixer: Rule.RuleFixer) => fixer.replaceText(node, `${name}(${args})`)
  const declared = findVariable(source, node, name)?.identifiers[0]
  if (declared) {
    const isOurs = libraryFunctionOf(source, declared) === `percentguard.${name}`
    return isOurs ? [{ messageId: 'useHelper', fix: replace }] : []
  }
  const first = source.ast.body.find((statement) => isImport(source, statement))
  if (!first) return []
  const from = /['"]@percentguard\//.test(source.text) ? '@percentguard/core' : 'percentguard'
  const line =
    first.type === 'ImportDeclaration'
      ? `import { ${name} } from '${from}'`
      : `const { ${name} } = require('${from}')`
  const end = source.text.includes('\r\n') ? '\r\n' : '\n'
  // Code or a comment after the first import must stay on that import's line.
  const next = source.getTokenAfter(first, { includeComments: true })
  const sharesLine = next?.loc?.start.line === first.loc?.end.line
  const fix = (fixer: Rule.RuleFixer) => [
    sharesLine
      ? fixer.insertTextBefore(first, line + end)
      : fixer.insertTextAfter(first, end + line),
    replace(fixer),
  ]
  return [{ messageId: 'useHelper', fix }]
}
