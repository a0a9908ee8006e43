// The demo's server answers /core.js with the built core package.
export * from '@percentguard/core'
