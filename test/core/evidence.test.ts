import { expect, test } from 'vitest'
import { fileEvidence } from '../../packages/core/src/paths/file-evidence.js'
import { isPlain, plainSpelling } from '../../packages/core/src/paths/plain.js'
import { routeEvidence } from '../../packages/core/src/paths/route-evidence.js'

test.each([
  ['//a///b//', '/a/b/'],
  ['/a%2fb%5Cc', '/a/b/c'],
  ['/%7e%2D%5f%2E%61', '/~-_.a'],
  ['/caf%c3%a9/a%20b', '/caf%C3%A9/a%20b'],
  ['/%40a%2cb%3Bc', '/@a,b%3Bc'],
  ['/a%252Fb', '/a%252Fb'],
  ['/%%34%31', '/%2541'],
  ['/x//../a/%2e/b', '/a/b'],
])('the plain spelling of %s is %s', (path, plain) => {
  expect(plainSpelling(path, 'router')).toBe(plain)
  expect([isPlain(path), isPlain(plain)]).toEqual([path === plain, true])
})

test.each([
  ['a separator', '/admin%2Fs.txt', '/srv/admin/s.txt', [], '/admin/s.txt'],
  ['under a mount', '/static/admin%2Fs.txt', '/srv/admin/s.txt', [], '/static/admin/s.txt'],
  ['under an odd mount', '/a%2Db/admin%2Fs.txt', '/srv/admin/s.txt', [], '/a%2Db/admin/s.txt'],
  ['a relative file', '//admin/s.txt', 'admin/s.txt', [], '/admin/s.txt'],
  ['an index name', '/my%2Dadmin', '/srv/my-admin/index.html', [], '/my-admin'],
  ['an index name, with a slash', '/app%2F', '/srv/app/apple.html', [], '/app/'],
  ['a folder in lower-case hex', '/caf%c3%a9/', '/srv/café/default.htm', [], '/caf%C3%A9/'],
  ['a decomposed folder', '/caf%c3%a9/a', '/srv/cafe\u0301/a', [], '/caf%C3%A9/a'],
  ['an extension', '/admin%2Fs', '/srv/admin/s.html.gz', [], '/admin/s'],
  ['another case', '/ADMIN%2Fs.txt', '/srv/admin/s.txt', [], '/ADMIN/s.txt'],
  ['slashes at the end', '/admin%2Fs.txt//', '/srv/admin/s.txt', [], '/admin/s.txt/'],
  ['dots', '/x/../admin/s.txt', '/srv/admin/s.txt', [], '/admin/s.txt'],
  ['an escaped letter in a name', '/%73.txt', '/srv/s.txt', [], '/s.txt'],
  ['punctuation keeps its bytes', '/u%2Fp%40x/a.png', '/srv/u/p@x/a.png', [], '/u/p%40x/a.png'],
  [
    'a parameter of another segment',
    '/a/admin%2Fs.txt',
    '/srv/admin/s.txt',
    ['a'],
    '/a/admin/s.txt',
  ],
  ['a parameter excuses once', '/a%2Fb/a%2Fb', '/srv/a/b', ['a/b'], '/a%2Fb/a/b'],
  ['a parameter', '/dl/r%2Fq.pdf', '/srv/r/q.pdf', ['r/q.pdf'], undefined],
  ['a parameter beside text', '/dl/r%2Fq.pdf', '/srv/r/q.pdf', ['r/q'], undefined],
  ['a fallback page', '/projects/group%2Fapp', '/srv/index.html', [], undefined],
  ['a fallback page for a slash', '/queues/%2F', '/srv/queues/index.html', [], undefined],
  ['only part of a name', '/min%2Fs.txt', '/srv/admin/s.txt', [], undefined],
  ["a file's own name", '/up/a%2Cb%7Ecaf%c3%a9.png', '/srv/up/a,b~café.png', [], undefined],
  ['a signed link', '/u/pat%40example.com/a.png', '/srv/u/pat@example.com/a.png', [], undefined],
])('a file as evidence: %s', (_, path, file, params, respelled) => {
  expect(fileEvidence(path, file, params)?.respelled).toBe(respelled)
})

test.each([
  ['/my-admin/:page', '/my%2Dadmin/a%2Db', ['a-b'], '/my-admin/a%2Db'],
  ['/my-admin/:page', '/my-admin/a%2Db', ['a-b'], undefined],
  ['/café', '/caf%c3%a9', [], '/caf%C3%A9'],
  ['/café/:x', '/caf%C3%A9/%7E', ['~'], undefined],
  ['/v1.0/*', '/v1%2E0//a%2Fb', [], '/v1.0//a%2Fb'],
  ['/my-admin*', '/my%2Dadmin%2Fa', [], '/my-admin%2Fa'],
  ['/v-:n/x', '/v%2D1/x', ['1'], '/v-1/x'],
  ['/:id(^[\\d/*]+$)/my-x', '/1/my%2Dx', ['1'], '/1/my-x'],
  ['/t/:id/billing', '//t//a/billing', ['a'], '/t/a/billing'],
  ['/t/:id/billing', '/t//billing', [''], undefined],
  ['/a/:x?', '/a', [], undefined],
  ['/*', '//a%2Fb', [], undefined],
])('the route %s as evidence for %s', (pattern, path, params, respelled) => {
  expect(routeEvidence(path, pattern, params)?.respelled).toBe(respelled)
})
