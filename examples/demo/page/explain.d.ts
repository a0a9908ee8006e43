// The demo's server answers /explain.js with a bundle of this package.
export * from '@percentguard/explain'
