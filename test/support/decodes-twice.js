import querystring from 'node:querystring'

// tracing.test.ts expects these on lines 5 to 9.
export const decoders = [
  (text) => decodeURIComponent(text),
  (text) => decodeURI(text),
  (text) => unescape(text),
  (text) => querystring.unescape(text),
  (text) => [text].map(decodeURIComponent)[0],
]
