import { existsSync, readdirSync, readlinkSync } from 'node:fs'
import { ROOT } from './site.js'

const DESCRIPTORS = '/proc/self/fd'

/** Only Linux lists a process's open files in this way. */
export const CAN_LIST_OPEN_FILES = existsSync(DESCRIPTORS)

/** The site's files that this process has open. */
export const openFiles = () =>
  readdirSync(DESCRIPTORS)
    .map((descriptor) => {
      try {
        return readlinkSync(`${DESCRIPTORS}/${descriptor}`)
      } catch {
        // It was closed since the list was made.
        return ''
      }
    })
    .filter((file) => file.startsWith(ROOT))
