export * from '@percentguard/core'
export type { GuardOptions, RequestReport } from './options.js'
