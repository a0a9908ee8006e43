import { readFileSync } from 'node:fs'

/** The code blocks of a page in one language. */
export function samplesOf(page, language = 'js') {
  const blocks = readFileSync(page, 'utf8').matchAll(/^ *```(\w+)\n(.*?)^ *```$/gms)
  return [...blocks].filter((block) => block[1] === language).map((block) => block[2])
}

/** The recipe that holds `text`. */
export const recipeWith = (text) =>
  ['js', 'ts']
    .flatMap((language) => samplesOf('docs/recipes.md', language))
    .find((sample) => sample.includes(text))

const AsyncFunction = (async () => {}).constructor

/** Runs the recipe that holds `text`, with `given` in the place of its imports. Gives its `app`. */
export function runRecipe(text, given) {
  const code = recipeWith(text)
  return AsyncFunction(
    ...Object.keys(given),
    `${code.replace(/^import .*$/gm, '')}\nreturn { app }`,
  )(...Object.values(given))
}

/** Code for the all-in-one package, respelled to import the separate ones. */
export const scoped = (code) =>
  code
    .replaceAll("'percentguard/eslint'", "'percentguard/eslint-plugin'")
    .replace(/'percentguard(\/[\w-]+)?'(?!:)/g, (_, entry = '/core') => `'@percentguard${entry}'`)
