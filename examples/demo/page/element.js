const MOST_CHILDREN = 80
const MOST_CHARACTERS = 400

/** @param {(Node | string)[]} children */
const few = (children) =>
  children.length > MOST_CHILDREN ? [...children.slice(0, MOST_CHILDREN), '…'] : children

/**
 * The one way in which the page builds its content. Strings become text nodes, so what is typed,
 * and what a server answers, stays text.
 * @param {string} tag @param {string} className @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag)
  node.className = className
  node.append(...few(children))
  return node
}

/** @param {string} id @param {(Node | string)[]} children */
export function fill(id, ...children) {
  document.getElementById(id)?.replaceChildren(...few(children))
}

const UNSEEN = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu

/** Cut short, and with an escape for each character that would hide the rest. @param {string} text */
export const shown = (text) =>
  (text.length > MOST_CHARACTERS ? `${text.slice(0, 200)} … ${text.slice(-60)}` : text).replace(
    UNSEEN,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )

/** @param {string} text */
export const code = (text) => element('code', '', shown(text))

/** Content under a heading, or nothing if there is none. @param {string} title @param {Node[]} content */
export const titled = (title, content) =>
  content.length ? [element('h3', '', title), ...content] : []

/** One entry of a `<dl>`. @param {string} label @param {readonly string[]} texts */
export const entry = (label, texts) => [
  element('dt', '', shown(label)),
  element('dd', '', ...texts.map(code)),
]

/** @param {string} title @param {() => void} onClick */
export function button(title, onClick) {
  const node = element('button', '', title)
  node.addEventListener('click', onClick)
  return node
}
