// What the command line and the demo say about a URL, as plain data. They only read and print.
export { explain } from './explain.js'
export type { Explanation } from './explanation.js'
export { parseRequestLine, readPasted } from './pasted.js'
export { Replay, type ReplaySummary } from './replay/replay.js'
export { Settings } from './settings.js'
export { type Spelling, type SpellingKind, spellingsOf } from './spellings.js'
