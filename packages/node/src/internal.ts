// What the adapters on Node share. For the percentguard packages only: nothing here is stable.
export { refuseFile } from './files.js'
export { NodeGuard } from './guard.js'
export { intercept } from './intercept.js'
export { sendOnResponse } from './server/send.js'
