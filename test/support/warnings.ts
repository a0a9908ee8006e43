import { onTestFinished, vi } from 'vitest'

/** Keeps what is given to `object[method]` until the test ends. By default, the process's warnings. */
export function captureWarnings(object = process, method = 'emitWarning') {
  const lines = []
  const spy = vi.spyOn(object, method).mockImplementation((line) => void lines.push(line))
  onTestFinished(() => spy.mockRestore())
  return lines
}
