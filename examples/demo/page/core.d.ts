// The demo's server answers /core.js with this entry point of the built core package.
export * from '@percentguard/core/internal'
