import { showAnswers } from './answers.js'
import { explain, Settings } from './core.js'
import { element, fill } from './element.js'
import { showJudgement } from './judgement.js'

const SAMPLES = {
  'Past the login': '/admin%2Fsecret.txt',
  'An escaped letter': '/%61dmin/secret.txt',
  'Encoded twice': '/items/%252e%252e%252fetc',
  'A stray %': '/items/tea?q=green%20tea+70%',
  'Latin-1': '/items/caf%E9',
  'Nothing wrong': '/items/100%25?q=C%2B%2B',
  'A redirect': '/login?next=//example.org',
  'A download': '/download/%E6%9C%88%E6%8A%A5%E2%80%AEfdp.exe',
}

const input = /** @type {HTMLInputElement} */ (document.getElementById('url'))

const settings = new Settings({})

/**
 * A path becomes a URL of this site, so that its spaces and non-ASCII are encoded as a browser would.
 * @param {string} text
 */
const withOrigin = (text) => (text === '' || text.startsWith('/') ? location.origin + text : text)

const buttons = Object.entries(SAMPLES).map(([title, url]) => {
  const button = element('button', '', title)
  button.addEventListener('click', () => show(url))
  return { button, url }
})

/** @param {string} typed */
function show(typed) {
  input.value = typed
  for (const { button, url } of buttons) button.ariaPressed = String(url === typed)
  const explanation = explain(withOrigin(typed.trim()), settings)
  showJudgement(explanation)
  showAnswers(explanation.received)
}

fill('samples', ...buttons.map(({ button }) => button))
input.addEventListener('input', () => show(input.value))
show(SAMPLES['Past the login'])
