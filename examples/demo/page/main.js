import { showAnswers } from './answers.js'
import { button, fill } from './element.js'
import { explain, Settings } from './explain.js'
import { showJudgement } from './judgement.js'

/** The routes of the example apps that have a parameter. */
const ROUTES = ['/packages/:name', '/items/:name', '/download/:name'].map((path) => ({
  method: 'GET',
  path,
}))

const SAMPLES = {
  'Past the login': '/admin%2Fsecret.txt',
  'An escaped letter': '/%61dmin/secret.txt',
  'Letter case': '/STAFF/pay',
  'An honest %2F': '/packages/@acme%2Fwidgets',
  'A %2F with no route': '/projects/acme%2Fwidgets',
  'Encoded twice': '/items/%252e%252e%252fetc',
  'A stray %': '/items/tea?q=green%20tea+70%',
  'Latin-1': '/items/caf%E9',
  'Nothing wrong': '/items/100%25?q=C%2B%2B',
  'A redirect': '/login?next=//example.org',
  'A download': '/download/r%C3%A9sum%C3%A9%E2%80%AEfdp.exe',
}

const input = /** @type {HTMLInputElement} */ (document.getElementById('url'))
const results = /** @type {HTMLElement} */ (document.getElementById('results'))
const settings = new Settings({ routes: ROUTES })

const samples = Object.entries(SAMPLES).map(([title, url]) => ({
  node: button(title, () => show(url)),
  url,
}))

/** @param {string} typed */
function show(typed) {
  input.value = typed
  // In the fragment, it lasts through a reload and is sent to no server.
  history.replaceState(null, '', `#${new URLSearchParams({ url: typed })}`)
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
