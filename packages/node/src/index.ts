export * from '@percentguard/core'
export type {
  GuardOptions,
  RequestReport,
  ResponseHelpers,
  SafeRedirectOptions,
} from './options.js'
