const MOST_CHILDREN = 80
const LONG_CODE = 400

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

/** With an escape for each character that would hide the rest. @param {string} text */
const visible = (text) =>
  text.replace(UNSEEN, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** A sentence or a label. Of a long URL in it, only the ends are kept. @param {string} text */
export const shown = (text) =>
  visible(text.replace(/\S{200,}/g, (word) => `${word.slice(0, 100)} … ${word.slice(-60)}`))

/** Never cut, because a reader may copy it. Long text scrolls in a box. @param {string} text */
export const code = (text) => element('code', text.length > LONG_CODE ? 'long' : '', visible(text))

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
