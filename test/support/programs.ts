import { existsSync } from 'node:fs'
import path from 'node:path'

/** The full path of a program that the end-to-end tests need. Debian puts nginx in /usr/sbin. */
export function findProgram(name) {
  const folders = [...process.env.PATH.split(path.delimiter), '/usr/sbin']
  const found = folders.map((folder) => path.join(folder, name)).find(existsSync)
  if (!found) throw new Error(`These tests need ${name} on the PATH.`)
  return found
}
