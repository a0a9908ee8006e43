/**
 * The one way in which the page builds its content. Strings become text nodes, so what is typed,
 * and what a server answers, stays text.
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag)
  node.className = className
  node.append(...children)
  return node
}

/** @param {string} id @param {(Node | string)[]} children */
export function fill(id, ...children) {
  document.getElementById(id)?.replaceChildren(...children)
}
