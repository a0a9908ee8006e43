import { readFileSync } from 'node:fs'

function blocksIn(text, language) {
  const blocks = text.matchAll(/^ *```(\w+)\n(.*?)^ *```$/gms)
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2])
}

/** The code blocks of a page in one language. */
export const samplesOf = (page, language = 'js') => blocksIn(readFileSync(page, 'utf8'), language)

/** What stands under a heading, up to the next one. A table is its rows, and a row is its cells. */
export function sectionOf(page, heading) {
  const text = readFileSync(page, 'utf8')
    .split(/^#+ /m)
    .find((section) => section.startsWith(`${heading}\n`))
  const tables = (text.match(/(^\|.*\n)+/gm) ?? []).map((table) =>
    table
      .trim()
      .split('\n')
      .slice(2)
      .map((row) => row.slice(2, -2).split(' | ')),
  )
  return { samples: blocksIn(text, 'js'), tables }
}

/** The texts that a cell has between backticks. */
export const codeIn = (cell) => [...cell.matchAll(/`(.*?)`/g)].map(([, code]) => code)

/** The recipe that holds `text`. */
export const recipeWith = (text) =>
  samplesOf('docs/frameworks.md').find((sample) => sample.includes(text))

const AsyncFunction = (async () => {}).constructor

/** Runs a sample with `given` in the place of its imports. Gives its `app`. */
export const runWith = (code, given) =>
  AsyncFunction(
    ...Object.keys(given),
    `${code.replace(/^ *import .*$/gm, '')}\nreturn { app }`,
  )(...Object.values(given))

/** Runs the recipe that holds `text`. */
export const runRecipe = (text, given) => runWith(recipeWith(text), given)

/** Code for the all-in-one package, respelled to import the separate ones. */
export const scoped = (code) =>
  code
    .replaceAll("'percentguard/eslint'", "'percentguard/eslint-plugin'")
    .replace(/'percentguard(\/[\w-]+)?'(?!:)/g, (_, entry = '/core') => `'@percentguard${entry}'`)
