#!/usr/bin/env node
import { CommanderError } from 'commander'
import { EXIT, Failure } from './io/failure.js'
import { warn } from './io/terminal.js'
import { createProgram } from './program.js'

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` has had enough.
  if (error.code === 'EPIPE') process.exit()
  warn(`cannot write the result: ${error.message}`)
  process.exit(EXIT.failed)
})

try {
  await createProgram().parseAsync()
} catch (error) {
  // Node's own exit code for an exception is 1, which here means that something was rejected.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.failed
  if (error instanceof Failure) warn(error.message)
  else if (!(error instanceof CommanderError)) console.error(error)
}
