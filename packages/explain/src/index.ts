// What the command line and the demo say about a URL, as plain data. They only read and print.
export { type Explanation, explain } from './explain.js'
export { parseRequestLine, readPasted } from './pasted.js'
export { Replay, type ReplaySummary } from './replay/replay.js'
export { Settings } from './settings.js'
export { type Spelling, type SpellingKind, spellingsOf } from './spellings.js'
