import { testRule } from './tester.js'

testRule('no-double-encode', {
  valid: [
    'import { withQuery } from "percentguard"; withQuery(`/a/${encodeURIComponent(a)}`, { b })',
    '// The proxy takes one layer off, so encode twice.\nget(encodeURIComponent(encodeURIComponent(a)))',
    'new URLSearchParams({ a })',
    'new URLSearchParams(`a=${encodeURIComponent(a)}`)',
    'encodeURIComponent(`/search?q=${encodeURIComponent(a)}`)',
    'const next = "/a?q=" + encodeURIComponent(a); url.searchParams.set("next", next)',
    'url.searchParams.set("next", encodeURI(next))',
    'map.set("a", encodeURIComponent(a))',
    'html`${encodeURIComponent(a)}`',
    'const encodeURIComponent = (a) => a; new URLSearchParams({ a: encodeURIComponent(a) })',
    'import qs from "qs"; qs.stringify({ a: encodeURIComponent(a) }, { encode: false })',
    'import { encodeUrl } from "percentguard"; encodeUrl(`/a/${encodeURIComponent(a)}`)',
  ],
  invalid: [
    {
      code: 'url.searchParams.set("a", encodeURIComponent(a))',
      message:
        '`encodeURIComponent(a)` is encoded already, and `url.searchParams.set` encodes it again. The value `a b` arrives as `a%20b`.',
      suggestion: 'url.searchParams.set("a", a)',
    },
    { code: 'const b = encodeURIComponent(a); new URLSearchParams({ b })', suggestion: null },
    { code: 'encodeURI(`/a/${encodeURIComponent(a)}`)', suggestion: null },
    ...[
      'import { withQuery } from "percentguard"; withQuery("/a", { b: encodeURIComponent(b) })',
      'import * as pg from "@percentguard/core"; pg.withQuery(url, [["b", pg.encodeComponent(b)]])',
      'new URLSearchParams([["a", encodeURIComponent(a)]])',
      'const query = new URLSearchParams(); query.append("a", encodeURIComponent(a))',
      'encodeURIComponent(encodeURIComponent(a))',
      'encodeURI(encodeURI(a))',
      '// Encode the key.\nget(encodeURIComponent(encodeURIComponent(a)))',
      'import { uri, encodeComponent } from "percentguard"; uri`/a/${encodeComponent(a)}`',
      'const { buildQuery } = require("percentguard"); buildQuery({ a: [encodeURIComponent(a)] })',
      'import qs from "node:querystring"; const all = { a: qs.escape(a) }; qs.stringify(all)',
    ].map((code) => ({ code, errors: ['twice'] })),
  ],
  typescript: {
    invalid: [{ code: 'url!.searchParams.set("a", encodeURIComponent(a) as string)' }],
  },
})
