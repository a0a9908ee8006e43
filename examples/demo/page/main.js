import { showAnswers } from './answers.js'
import { button, fill } from './element.js'
import { explain, Settings } from './explain.js'
import { showJudgement } from './judgement.js'

/** The routes of the example apps. */
const ROUTES = ['/admin/users', '/login', '/packages/:name', '/items/:name', '/download/:name'].map(
  (path) => ({
    method: 'GET',
    path,
  }),
)

const SAMPLES = {
  'Past the login': '/admin%2Fsecret.txt',
  'Capital letters': '/ADMIN/users',
  'A needless escape': '/%61dmin/secret.txt',
  'An honest %2F': '/packages/@acme%2Fwidgets',
  'A %2F with no route': '/projects/acme%2Fwidgets',
  'Encoded twice': '/items/%252e%252e%252fetc',
  'A stray %': '/items/tea?q=green%20tea+70%',
  'Latin-1': '/items/caf%E9',
  'Nothing wrong': '/items/100%25?q=C%2B%2B',
  'A redirect to another site': '/login?next=//example.org',
  'A redirect to this site': 'https://example.com/login?next=https://example.com/items/tea',
  'A download': '/download/r%C3%A9sum%C3%A9%E2%80%AEfdp.exe',
}

const input = /** @type {HTMLInputElement} */ (document.getElementById('url'))
const results = /** @type {HTMLElement} */ (document.getElementById('results'))
const settings = new Settings({ routes: ROUTES })

const samples = Object.entries(SAMPLES).map(([title, url]) => ({
  node: button(title, () => show(url)),
  url,
}))

/** Browsers limit how often a page may change its address. */
const PAUSE_MS = 400
let pending = 0

/**
 * Puts the text into the fragment once the typing pauses. There it lasts through a reload, and is
 * sent to no server.
 * @param {string} typed
 */
function remember(typed) {
  clearTimeout(pending)
  const fragment = `#${new URLSearchParams({ url: typed })}`
  pending = window.setTimeout(() => history.replaceState(null, '', fragment), PAUSE_MS)
}

/** @param {string} typed */
function show(typed) {
  input.value = typed
  remember(typed)
  for (const { node, url } of samples) node.ariaPressed = String(url === typed)
  results.hidden = typed.trim() === ''
  if (results.hidden) return
  const explanation = explain(typed, settings, { site: location.origin })
  showJudgement(explanation)
  showAnswers(explanation)
}

const showFromAddress = () =>
  show(new URLSearchParams(location.hash.slice(1)).get('url') ?? SAMPLES['Past the login'])

fill('samples', ...samples.map(({ node }) => node))
input.addEventListener('input', () => show(input.value))
addEventListener('hashchange', showFromAddress)
showFromAddress()
