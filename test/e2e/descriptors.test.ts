import { closeSync, openSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { DISGUISE, FILE_SERVERS } from '../support/file-servers.js'
import { CAN_LIST_OPEN_FILES, openFiles } from '../support/open-files.js'
import { ROOT } from '../support/site.js'

const REFUSALS = 10_000
const CLIENTS = 8

describe.runIf(CAN_LIST_OPEN_FILES)('a file that is not sent is closed', () => {
  test('an open file would be seen', () => {
    const descriptor = openSync(`${ROOT}/admin/s.txt`)
    expect(openFiles()).toHaveLength(1)
    closeSync(descriptor)
  })

  // Together, the servers refuse more than `REFUSALS` files.
  test.each(FILE_SERVERS)('$name', async ({ open }) => {
    const { send } = await open({})
    const client = async () => {
      for (let sent = 0; sent < REFUSALS / CLIENTS / FILE_SERVERS.length; sent++)
        expect((await send(DISGUISE)).status).toBe(308)
    }
    await Promise.all(Array.from({ length: CLIENTS }, client))
    await expect.poll(openFiles, { timeout: 5000 }).toEqual([])
  })
})
