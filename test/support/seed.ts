import fc from 'fast-check'

// The same inputs on every run. SEED and RUNS explore further: `SEED=7 RUNS=50000 npm test`.
fc.configureGlobal({
  seed: Number(process.env.SEED ?? 3986),
  numRuns: Number(process.env.RUNS ?? 1000),
})
