import { decodeComponent } from '@percentguard/core'
import { InvalidArgumentError, Option } from 'commander'

function checkCharset(charset: string): string {
  try {
    decodeComponent('', { charset })
  } catch {
    throw new InvalidArgumentError('Use a label such as windows-1251, shift_jis or gbk.')
  }
  return charset
}

/** `--charset`, whose label is checked before any input is read. */
export const charsetOption = (description: string): Option =>
  new Option('--charset <label>', `${description}, such as windows-1251`).argParser(checkCharset)
