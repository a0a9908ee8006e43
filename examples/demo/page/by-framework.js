import { element } from './element.js'

const names = new Intl.ListFormat('en')

/**
 * One paragraph for each different thing that is said of the apps. It names the frameworks, unless
 * the same is said of them all.
 * @param {import('./outcome.js').Row[]} rows
 * @param {(row: import('./outcome.js').Row) => (Node | string)[]} say
 */
export function byFramework(rows, say) {
  const said = rows.map((row) => ({ row, node: element('p', '', ...say(row)) }))
  const groups = Map.groupBy(said, ({ node }) => node.textContent)
  return [...groups].flatMap(([text, group]) => {
    const node = group[0]?.node
    if (!text || !node) return []
    const frameworks = names.format(group.map(({ row }) => row.framework))
    if (groups.size > 1) node.prepend(element('b', '', `${frameworks}: `))
    return [node]
  })
}
