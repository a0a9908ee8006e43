import http2 from 'node:http2'
import net from 'node:net'

/** Sends bytes to a loopback port, and gives all that comes back until the server closes. */
export function exchange(port, bytes) {
  return new Promise((resolve, reject) => {
    const chunks = []
    const socket = net.connect(port, '127.0.0.1', () => socket.write(bytes))
    socket.setTimeout(10_000, () => {
      reject(new Error('the socket hung'))
      socket.destroy()
    })
    socket.on('data', (chunk) => chunks.push(chunk))
    // A server that refuses a body may reset the connection after it has answered.
    socket.on('error', (error) => chunks.length || reject(error))
    socket.on('close', () => resolve(Buffer.concat(chunks)))
  })
}

function response(status, headers, text) {
  try {
    return { status, headers, text, json: JSON.parse(text) }
  } catch {
    return { status, headers, text, json: undefined }
  }
}

function unchunk(bytes) {
  const at = bytes.indexOf('\r\n')
  const size = Number.parseInt(bytes.subarray(0, at).toString(), 16)
  if (!size) return Buffer.alloc(0)
  return Buffer.concat([
    bytes.subarray(at + 2, at + 2 + size),
    unchunk(bytes.subarray(at + size + 4)),
  ])
}

/** One HTTP/1.1 request with its target untouched. A list as `body` is sent as chunks. */
export async function sendHttp1(port, target, { method = 'GET', headers = {}, body } = {}) {
  const chunked = Array.isArray(body)
  const framing = chunked
    ? { 'transfer-encoding': 'chunked' }
    : body !== undefined && { 'content-length': Buffer.byteLength(body) }
  const fields = Object.entries({ host: 'localhost', connection: 'close', ...framing, ...headers })
  const head = `${method} ${target} HTTP/1.1\r\n${fields.map(([name, value]) => `${name}: ${value}\r\n`).join('')}\r\n`
  const pieces = chunked
    ? [...body, ''].flatMap((chunk) => [
        `${Buffer.byteLength(chunk).toString(16)}\r\n`,
        chunk,
        '\r\n',
      ])
    : [body ?? '']
  const bytes = await exchange(
    port,
    Buffer.concat([Buffer.from(head, 'latin1'), ...pieces.map((piece) => Buffer.from(piece))]),
  )

  const headEnd = bytes.indexOf('\r\n\r\n')
  const [statusLine, ...lines] = bytes.subarray(0, headEnd).toString('latin1').split('\r\n')
  const received = {}
  for (const line of lines) {
    const [, name, value] = /^([^:]+): ?(.*)$/s.exec(line)
    const key = name.toLowerCase()
    received[key] = key in received ? `${received[key]}, ${value}` : value
  }
  const rest = bytes.subarray(headEnd + 4)
  const text = (received['transfer-encoding'] ? unchunk(rest) : rest).toString()
  return response(Number(statusLine.split(' ')[1]), received, text)
}

export function sendHttp2(port, target, { method = 'GET', headers = {}, body } = {}) {
  const session = http2.connect(`http://127.0.0.1:${port}`)
  return new Promise((resolve, reject) => {
    const chunks = []
    let received
    session.on('error', reject)
    const stream = session.request(
      { ':method': method, ':path': target, ...headers },
      { endStream: body === undefined },
    )
    stream.on('response', (fields) => {
      received = fields
    })
    stream.on('data', (chunk) => chunks.push(chunk))
    stream.on(
      'end',
      () =>
        received &&
        resolve(response(received[':status'], received, Buffer.concat(chunks).toString())),
    )
    stream.on('error', reject)
    if (body === undefined) return
    for (const chunk of [body].flat()) stream.write(chunk)
    stream.end()
  }).finally(() => session.destroy())
}

export const FORM = 'application/x-www-form-urlencoded'

/** The request options for posting a form. */
export const form = (body, headers) => ({
  method: 'POST',
  body,
  headers: { 'content-type': FORM, ...headers },
})
