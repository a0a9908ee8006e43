// Generates the sites of `layered-app.ts`, and requests that spell their paths in many ways.
import fc from 'fast-check'

const often = (weight, arbitrary) => ({ weight, arbitrary })

/** Folders that hold the secret `s.txt`. */
const folder = fc.constantFrom('/admin', '/admin', '/my-admin', '/area/admin')
const word = fc.constantFrom('admin', 'area', 'my-admin', 'users', 'getUser')

/** Such as `/admin/:p1/*`. Half lie in a folder, so that routes, files and logins meet. */
const pattern = fc.oneof(
  fc
    .tuple(
      fc.array(fc.oneof(word, fc.constantFrom(':', ':', 'v:')), { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '', '', '/*'),
    )
    .map(
      ([parts, end]) => `/${parts.map((part, at) => part.replace(':', `:p${at}`)).join('/')}${end}`,
    ),
  fc.tuple(folder, fc.constantFrom('/*', '/*', '/:name', '/users')).map((parts) => parts.join('')),
)

const route = fc.tuple(
  fc.constantFrom('get', 'get', 'get', 'post', 'delete', 'next', 'use'),
  pattern,
)
const middleware = fc.oneof(
  often(2, fc.constant(['static'])),
  often(2, fc.tuple(fc.constant('proxy'), folder)),
  often(2, fc.tuple(fc.constant('login'), fc.oneof(folder, fc.constant('/Admin')))),
  often(1, fc.constant(['lowerCase'])),
  often(2, fc.constant(['methodOverride'])),
)
const mounted = fc.tuple(
  fc.constantFrom('app', 'router'),
  fc.constantFrom('/area', '/admin', '/getUser', '/:tenant'),
  fc.array(fc.oneof(often(3, route), often(1, middleware)), { minLength: 1, maxLength: 3 }),
)

const site = fc.record({
  frontLogin: fc.option(folder, { freq: 2 }),
  layers: fc
    .tuple(
      fc.array(middleware, { minLength: 1, maxLength: 3 }),
      fc.array(fc.oneof(often(3, route), often(1, mounted)), { minLength: 4, maxLength: 8 }),
      fc.array(middleware, { maxLength: 1 }),
    )
    .map((groups) => groups.flat()),
})

const capitals = fc.constantFrom(
  (text) => text.toUpperCase(),
  (text) => text[0].toUpperCase() + text.slice(1),
  (text) => text.toLowerCase(),
)
const otherSpellings = fc.constantFrom(
  (text) => `%${text.charCodeAt(0).toString(16)}${text.slice(1)}`,
  (text) => text.replace('-', '%2D').replace('.', '%2E'),
  (text) => `/${text}`,
  ...['%2Fs.txt', '%2F.', '%252Fa', '/..', '/.', '/', ';x', '%40', '%c3%a9'].map(
    (end) => (text) => text + end,
  ),
)
const spelling = fc.oneof(
  often(6, fc.constant(String)),
  often(3, capitals),
  often(2, otherSpellings),
)

/** Each route with its whole path, and each folder that middleware looks at. */
const pathsIn = (layers, prefix = '') =>
  layers.flatMap(([kind, path = '/admin', inner]) => {
    if (inner) return pathsIn(inner, prefix + path)
    return [[kind, prefix + path + (['static', 'proxy', 'login'].includes(kind) ? '/*' : '')]]
  })

const OVERRIDDEN = ['POST', '?_method=DELETE']
const WAYS_TO_ASK = {
  post: [['POST', ''], OVERRIDDEN],
  delete: [['DELETE', ''], OVERRIDDEN],
  other: [...Array(4).fill(['GET', '']), ['GET', '?q=%25'], ['HEAD', '']],
}

function requestFor([kind, path]) {
  const segments = path
    .split('/')
    .slice(1)
    .map((part) =>
      fc
        .tuple(fc.oneof(word, fc.constant('s.txt')), spelling)
        .map(([value, spell]) => spell(part.replace(/:\w+/, value).replace('*', 's.txt'))),
    )
  return fc
    .tuple(fc.constantFrom(...(WAYS_TO_ASK[kind] ?? WAYS_TO_ASK.other)), ...segments)
    .map(([[method, query], ...sent]) => ({ method, target: `/${sent.join('/')}${query}` }))
}

export const sitesWithRequests = fc.noBias(
  site.chain((site) =>
    fc.record({
      site: fc.constant(site),
      requests: fc.array(fc.oneof(...pathsIn(site.layers).map(requestFor)), {
        minLength: 25,
        maxLength: 25,
      }),
    }),
  ),
)
