// How a router's own match is lined up with the path. `?` is a value, `#` a wildcard, a space unread.
import { outlineByValues, outlineOf, patternOf } from '@percentguard/core/internal'
import { expect, test } from 'vitest'

test.each([
  ['/files/:name', { name: 'a/b' }, '/FILES/a%2Fb', '/files/?????'],
  ['/users/:id', { id: 'Users' }, '/Users/Users', '/users/?????'],
  ['/v:n/:a.:b', { n: '1', a: 'x', b: 'yz' }, '/V1/x.yz', '/v?/?.??'],
  ['/:año/:"a b"', { año: 'x', 'a b': 'é' }, '/x/%C3%A9', '/?/??????'],
  ['/p/:name', { name: 'C  /CLI' }, '/p/C++%2FCLI', '/p/?????????'],
  ['/café/caf%c3%a9', {}, '/caf%c3%a9/caf%C3%A9', '/caf%C3%A9/caf%C3%A9'],
  ['/a::b/c\\:d', {}, '/a:b/c:d', '/a:b/c:d'],
  ['{/:lang}/w/:id', { id: 'x' }, '/w/x', '/w/?'],
  ['{/:lang}/w/:id', { lang: 'w', id: 'x' }, '/w/w/x', '/?/w/?'],
  ['/a{/old{/er}}/b', {}, '/A/OLD/B', '/a/old/b'],
  ['/:lang?/w', {}, '/w', '/w'],
  ['/f/:rest*', {}, '/f', '/f'],
  ['/f/:rest+', { rest: 'a/b' }, '/f/a%2Fb', '/f/#####'],
  ['/f/*rest/edit', { rest: ['a', 'b'] }, '/f/a/b/EDIT', '/f/#/#/edit'],
  ['/*/x/*', { 0: 'a', 1: 'bc/' }, '/a/x/bc/', '/#/x/###'],
  ['/f/*', { '*': 'a' }, '/f/a', '/f/#'],
  ['/f/(.*)', { 0: 'a' }, '/f/a', '/f/#'],
  ['/f/:id(.+)', { id: 'a/b' }, '/f/a%2Fb', '/f/#####'],
  ['/f/:id(*)', { id: 'a/b', 0: 'a/b' }, '/f/a%2Fb', '/f/#####'],
  ['/f/:id(.+)', { id: 'a/b' }, '/f/a/b', '/f/#/#'],
  ['/f/:id(.+)', { id: 'a' }, '/f/a', '/f/?'],
  ['/f/:id([^/]+)', { id: 'a/b' }, '/f/a%2Fb', '/f/?????'],
  ['/f/:id([^/]*)', { id: 'a/b' }, '/f/a%2Fb', '/f/?????'],
  ['/a{/:b}{/cc/:d}', { b: 'cc', d: 'x' }, '/a/cc/cc/x', '/a/??/cc/?'],
  ['{/a}{/a/b}', {}, '/a/b', '/a/b'],
  ['/org/:id/admin/:id', { id: '22' }, '/org/1/ADMIN/22', '/org/?/admin/??'],
  ['/docs{/latest}{/:v}', { v: 'Latest' }, '/docs/Latest', '/docs/??????'],
  ['^/users?/:a/?', { a: 'x' }, '/user/x/', '/user/?/'],
  ['/p{/:a}?', { a: 'x' }, '/p/x', '/p/?'],
  ['/p/:a/edit(.json)?', { a: 'x' }, '/p/x/edit', '/p/?/edit'],
  ['/f/:id(private*)', { id: 'private/b', 0: '/b' }, '/f/private%2Fb', '/f/###########'],
  ['/f/:id(*.png|*.jpg)', { id: '/.png', 0: '/' }, '/f/%2F.png', '/f/#######'],
  ['/f/:id(a.b)', { id: 'A/B' }, '/f/A%2FB', '/f/#####'],
  ['/a{/b/c}{/:x/:y}', { x: 'b', y: 'c' }, '/a/b/c', '/a/?/?'],
  ['/a/', {}, '/ab', '/a '],
  ['/a/', {}, '/a', '/a'],
  ['/a', {}, '/a/', '/a'],
  ['/a/:b', { b: 'c' }, '/a/c;x', '/a/???'],
  ['/a', {}, '/a;x', '/a'],
  // What does not line up is unread from there on.
  ['/a/:b/my-c', { b: 'x' }, '/A/x/my%2Dc', '/a/?/      '],
  ['/a/:b', {}, '/a/x', '/a/ '],
  ['/a/:b(x)', { b: 'x' }, '/a/xy', '/a/? '],
  [/^\/a$/, {}, '/a/', '/  '],
])('%s with %j reads %s as %j', (declared, params, path, outline) => {
  expect(outlineOf(patternOf(declared), params, path)).toBe(outline)
})

test.each([
  [['a/b'], '/db/a%2Fb', '/db/?????'],
  [['a', 'a'], '/x/a/a', '/x/?/?'],
  [['my-b'], '/a/my%2Db/my-b', '/a/      /    '],
  [['s', 'a/b'], '/users/s/a%2Fb.pdf', '/users/ /?????????'],
  [['a/b'], '/@a%2Fb', '/@?????'],
  [['a', 'a.vcf'], '/u/a/a.vcf', '/u/?/?????'],
  [[''], '/a/', '/a/'],
  [[], '', ''],
])('the values %j alone read %s as %j', (values, path, outline) => {
  expect(outlineByValues(values, path)).toBe(outline)
})
