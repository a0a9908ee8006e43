/** @typedef {{ run: (input: string) => unknown, inputs: readonly string[] }} Contestant */

const ROUNDS = 31
const SLICE_NS = 8e6

/** @param {readonly number[]} numbers @param {number} share */
export function quantile(numbers, share) {
  return /** @type {number} */ (
    numbers.toSorted((a, b) => a - b)[Math.round((numbers.length - 1) * share)]
  )
}

/** @param {readonly number[]} numbers */
export const median = (numbers) => quantile(numbers, 0.5)

let loops = 0

/**
 * Gives a function that times one slice of calls, in nanoseconds a call. Each contestant gets a
 * loop compiled for it alone, and its results are kept, so that the compiler treats all alike.
 * @param {Contestant} contestant
 */
function timer({ run, inputs }) {
  const loop = new Function(
    'run',
    'inputs',
    'kept',
    'passes',
    `// ${loops++}
    for (let pass = 0; pass < passes; pass++) for (let at = 0; at < inputs.length; at++) kept[at] = run(inputs[at])`,
  )
  const kept = inputs.map(() => ({}))
  let passes = 1
  const slice = () => {
    const start = process.hrtime.bigint()
    loop(run, inputs, kept, passes)
    const each = Number(process.hrtime.bigint() - start) / passes
    passes = Math.min(passes * 8, Math.ceil(SLICE_NS / each))
    return each / inputs.length
  }
  for (let warmUp = 0; warmUp < 15; warmUp++) slice()
  return slice
}

/**
 * Times two contestants in turns. The ratio is the median of each round's ratio.
 * @param {Contestant} subject @param {Contestant} baseline
 */
export function compare(subject, baseline, rounds = ROUNDS) {
  const [timeSubject, timeBaseline] = [timer(subject), timer(baseline)]
  const pairs = Array.from({ length: rounds }, () => ({
    subject: timeSubject(),
    baseline: timeBaseline(),
  }))
  return {
    subject: median(pairs.map((pair) => pair.subject)),
    baseline: median(pairs.map((pair) => pair.baseline)),
    ratio: median(pairs.map((pair) => pair.subject / pair.baseline)),
  }
}

/** Prints a row of a Markdown table. @param {readonly (string | number)[]} cells */
export function row(...cells) {
  console.log(`| ${cells.join(' | ')} |`)
}

/** @param {readonly string[]} titles */
export function head(...titles) {
  console.log()
  row(...titles)
  console.log(`|${'---|'.repeat(titles.length)}`)
}

/** @param {string} goal @param {boolean} met */
export const judged = (goal, met) => (met ? goal : `${goal}, missed`)
