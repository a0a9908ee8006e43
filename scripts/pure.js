// A Rollup plugin that lets a user's bundler drop what the user does not import.
// Core is shipped as one file, because each file costs time to load. A bundler keeps every call at the
// top of a file, such as `new RegExp(…)`, unless it is marked as pure. So this marks them.

const PURE = '/* @__PURE__ */ (() => ('
const NEEDS_NO_MARK = /^(?:Literal|ArrowFunctionExpression|FunctionExpression)$/

/** @typedef {{ start: number, end: number }} Span */

/** @param {(id: string) => boolean} isLibrary @returns {import('rollup').Plugin} */
export const markPure = (isLibrary) => ({
  name: 'mark-pure',
  transform(code, id) {
    if (!isLibrary(id)) return null
    let marked = code
    /** @param {unknown} node @param {string} before @param {string} after */
    const wrap = (node, before, after) => {
      const { start, end } = /** @type {Span} */ (node)
      marked =
        marked.slice(0, start) + before + marked.slice(start, end) + after + marked.slice(end)
    }
    // From the end, so that the places of the earlier nodes still hold.
    for (const statement of this.parse(code).body.toReversed()) {
      const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement
      if (
        node?.type === 'ClassDeclaration' &&
        node.body.body.some(({ type }) => type === 'StaticBlock')
      )
        wrap(node, `const ${node.id.name} = ${PURE}`, '))();')
      if (node?.type === 'VariableDeclaration')
        for (const { init } of node.declarations.toReversed())
          if (init && !NEEDS_NO_MARK.test(init.type)) wrap(init, PURE, '))()')
    }
    // No line has moved, so the source map stays.
    return { code: marked, map: null }
  },
})
