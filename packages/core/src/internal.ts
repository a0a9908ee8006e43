// For the other percentguard packages only. Nothing here is stable.
export * from './explain/index.js'
export * from './guard/index.js'
export { type Spelling, type SpellingKind, spellingsOf } from './paths/spellings.js'
