import { describe } from 'vitest'
import { testLeakMatrix } from '../support/leak-matrix.js'

// The likeliest include every change alone, at each of up to four segments.
describe('with no options, no spelling gets past', () =>
  testLeakMatrix({ likeliest: 70, others: 10 }))
