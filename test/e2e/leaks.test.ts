import { describe } from 'vitest'
import { LEAKY_APPS, testLeakMatrix } from '../support/leak-matrix.js'

describe('with no options, no spelling gets past', () =>
  testLeakMatrix(LEAKY_APPS, { likeliest: 45, others: 10 }))
