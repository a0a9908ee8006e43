// Two Express apps that rely on a login on `/admin/` in a proxy in front of them.
import { ROOT, SECRET } from './site.js'

export const singlePageApp = (app, { name, framework }) =>
  app
    .use(framework.static(ROOT))
    .get(name === 'Express 4' ? '/admin/*' : '/admin/*rest', (_req, res) => res.send('the shell'))

export const appThatRedirectsToLowerCase = (app) =>
  app
    .use((req, res, next) =>
      /[A-Z]/.test(req.path) ? res.redirect(req.path.toLowerCase()) : next(),
    )
    .get('/admin/users', (_req, res) => res.send(SECRET))
