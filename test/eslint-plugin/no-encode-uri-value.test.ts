import { testRule } from './tester.js'

testRule('no-encode-uri-value', {
  valid: [
    ...['jwt.sign(claims, key)', 'await generateResetToken(user)', 'kind(a)'].map(
      (made) =>
        `const kind = (a) => (a ? 'x' : 'y'); const token = ${made}; fetch('/a?t=' + encodeURI(token))`,
    ),
    'fetch(encodeURI(url))',
    'fetch(origin + encodeURI(path))',
    'fetch(`/search?${encodeURI(query)}`)',
    'res.setHeader("X-Name", encodeURI(name))',
    'res.setHeader("X-Name", `name=${encodeURI(name)}`)',
    'fetch(`/search?q=${encodeURIComponent(q)}`)',
    'encodeURI(`https://${host}/a b`)',
    'fetch(`https://${encodeURI(host)}/a`)',
    'const name = `${randomUUID()}.png`; fetch(`/files/${encodeURI(name)}`)',
    'connect(`postgres://${encodeURIComponent(user)}@db/shop`)',
    'encodeURI(`/page?n=${Number(n)}`)',
    'fetch(`/search?q=${encodeURI("a b")}`)',
    'import escape from "escape-html"; fetch(`/search?q=${escape(q)}`)',
  ],
  invalid: [
    { code: 'fetch(`/a?t=${encodeURI(randomBytes(16).toString("base64"))}`)', errors: ['query'] },
    {
      code: 'fetch(`/search?q=${encodeURI(q)}`)',
      message: '`encodeURI` keeps `&`, `+` and `#`. A value such as `R&D` arrives as `R`.',
      suggestion: 'fetch(`/search?q=${encodeURIComponent(q)}`)',
    },
    {
      code: 'get(`https://${encodeURI(user)}:${encodeURI(password)}@a.test/`)',
      errors: ['userinfo', 'userinfo'],
      suggestion: 'get(`https://${encodeURIComponent(user)}:${encodeURI(password)}@a.test/`)',
    },
    { code: 'connect(`mongodb+srv://app:${encodeURI(password)}@${host}`)', errors: ['userinfo'] },
    { code: 'link += "&q=" + escape(q)', errors: ['escape'] },
    { code: 'fetch(`/files/${encodeURI(name)}`)', errors: ['path'], suggestion: null },
    { code: 'const a = encodeURI(q); get(`/a?q=${a}`); get(`/b?q=${a}`)', errors: ['query'] },
    { code: '(encodeURIComponent) => `/a?q=${encodeURI(q)}`', suggestion: null },
    { code: 'encodeURI(`/search?q=${q}&r=${r}`)', errors: ['template'], suggestion: null },
    { code: 'const a = "https://a.test/users/" + id; encodeURI(a)', errors: ['template'] },
  ],
  typescript: {
    invalid: [{ code: 'fetch(`/a?q=${encodeURI(q!) as string}`)', errors: ['query'] }],
  },
})
