// What the adapters on Node share. For the percentguard packages only: nothing here is stable.
export * from './files.js'
export { isAnswered, NodeGuard, refuseRoutes } from './guard.js'
export { intercept } from './intercept.js'
export { read } from './read.js'
export { defineReport } from './report.js'
export { keepingVary, sendOnResponse } from './server/send.js'
