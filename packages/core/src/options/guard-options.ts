import { parsePrefix } from '../syntax/prefix.js'
import { type Config, compileOptions, POLICY_KEYS } from './compile.js'
import { checkBoolean, checkObject, checkString, invalid, quote } from './shape.js'

/** The options of an adapter, checked. They are here so that the command line checks them alike. */
export interface GuardConfig {
  readonly policy: Config
  readonly basePath: string
  readonly respond: boolean
}

const GUARD_KEYS = ['basePath', 'respond', 'onVerdict'] as const

export function compileGuardOptions(options: unknown): GuardConfig {
  const {
    basePath = '',
    respond = false,
    onVerdict,
    ...policy
  } = checkObject(options, 'options', [...POLICY_KEYS, ...GUARD_KEYS])
  if (onVerdict !== undefined && typeof onVerdict !== 'function') {
    invalid('onVerdict', `must be a function, not ${quote(onVerdict)}.`)
  }
  return {
    policy: compileOptions(policy),
    basePath: checkBasePath(checkString(basePath, 'basePath')),
    respond: checkBoolean(respond, 'respond'),
  }
}

function checkBasePath(text: string): string {
  const prefix = parsePrefix(text || '/')
  if (!prefix?.every((segment) => segment !== undefined)) {
    invalid(
      'basePath',
      `cannot be ${quote(text)}. Write the literal path that the proxy strips, like "/app".`,
    )
  }
  return prefix.map(({ spelling }) => `/${spelling}`).join('')
}
