import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { scratch } from './cli.js'
import { sendHttp1 } from './client.js'
import { findProgram } from './programs.js'

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Runs nginx on loopback until the test ends. `configure(address)` gives the inside of `http {}`. */
export async function startNginx(configure) {
  const folder = scratch()
  const port = await freePort()
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  )
  writeFileSync(
    path.join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log access.log; ${temporary.join(' ')} ${configure(`127.0.0.1:${port}`)} }`,
  )
  const nginx = spawn(findProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  const exited = once(nginx, 'exit')
  const stop = () => {
    nginx.kill()
    return exited
  }
  onTestFinished(stop)
  await vi.waitFor(async () => {
    const socket = net.connect(port, '127.0.0.1')
    await once(socket, 'connect')
    socket.destroy()
  }, 10_000)
  return {
    port,
    stop,
    log: path.join(folder, 'access.log'),
    send: (target, request) => sendHttp1(port, target, request),
  }
}
