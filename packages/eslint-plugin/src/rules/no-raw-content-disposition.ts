import type { Rule } from 'eslint'
import type { Node } from 'estree'
import { asArgument, quote, suggestHelper } from '../reports.js'
import { isIdName, nameOf, unwrap } from '../syntax.js'
import { onHeader } from '../text/headers.js'
import { isJoin, outlineOf, partsOf, valuesOf } from '../text/parts.js'
import { isCheckedBefore } from '../values/checks.js'
import { argumentsOf, MAX_HOPS, resultsOf } from '../values/helpers.js'
import { CALL, type Origin, originsOf } from '../values/origins.js'
import { isPlain } from '../values/plain.js'
import { fieldOf } from '../values/request.js'

const IN_FILENAME = /filename\*?=[^;]*$/i
const STARTS_FILENAME = /filename\*?=(?:"|utf-8'')?$/i
const NAME_WORDS = /(?<!ext)name$|title$/i
const NAME_ALONE = /^(attachment|inline); ?filename=("?)\0\2$/
/** Functions whose name says that they prepare a text, or make a file and its name. */
const CLEANERS =
  /encode|escape|saniti[sz]e|slug|safe|clean|ascii|^(?:replace|create|generate|make|build|export)/i
/** Names such as `safeName`, which say that the text is prepared. */
const CLEAN_NAMES = /(?<!un)(?:encoded|escaped|saniti[sz]ed|slug|safe|clean|ascii)/i

function isCleaned({ root, path, aliases }: Origin): boolean {
  if (aliases.some((alias) => CLEAN_NAMES.test(nameOf(alias) ?? ''))) return true
  const steps = [nameOf(root) ?? '', ...path]
  return steps.some((name, at) => steps[at + 1] === CALL && CLEANERS.test(name))
}

export const noRawContentDisposition: Rule.RuleModule = {
  meta: {
    type: 'problem',
    docs: { description: 'Disallow joining a file name into a Content-Disposition header' },
    hasSuggestions: true,
    schema: [],
    messages: {
      raw: '`{{value}}` goes into Content-Disposition as it is. A name such as `日本.pdf` makes Node throw, and a `"` ends the name early. Use `contentDisposition`.',
      useHelper: 'Build the header with `contentDisposition`.',
    },
  },
  create(context) {
    const source = context.sourceCode
    if (!/content-disposition/i.test(source.text)) return {}

    /** A date or an id inside a fixed name, as in `report-${day}.csv`, is not a name. */
    function isRawName(value: Node, before: string, depth = 0): boolean {
      if (!IN_FILENAME.test(before)) return false
      const name = nameOf(value) ?? ''
      // An id that exists is plain, and so is one that the server made. A file may have any name.
      const isId = isIdName(name)
      const isName = !isId && (STARTS_FILENAME.test(before) || NAME_WORDS.test(name))
      return originsOf(source, value).some((origin) => {
        if (isPlain(source, origin) || isCleaned(origin)) return false
        if (isCheckedBefore(source, origin, value, { trustsLookup: isId })) return false
        // Each choice of `csv ? a + '.csv' : b + '.json'` is read as if it stood in the header.
        if (depth < MAX_HOPS && origin.path.length === 0 && isJoin(origin.root))
          return valuesOf(partsOf(source, origin.root)).some((inner) =>
            isRawName(inner.value, before + inner.before, depth + 1),
          )
        // A helper's parameter is as good as what the file passes for it, and its call as what it returns.
        const passed =
          depth < MAX_HOPS ? [...argumentsOf(source, origin), ...resultsOf(origin)] : []
        if (passed.length > 0) return passed.some((inner) => isRawName(inner, before, depth + 1))
        return isName || fieldOf(source, origin) !== undefined
      })
    }

    return onHeader(source, 'content-disposition', (header) => {
      const parts = partsOf(source, header)
      const outline = outlineOf(parts)
      // A part of a multipart body follows other rules.
      if (/^form-data/i.test(outline)) return
      const raw = valuesOf(parts).find(({ value, before }) => isRawName(value, before))
      if (!raw) return
      // Behind a variable, the name may not be in scope here.
      const type = unwrap(header).type !== 'Identifier' && NAME_ALONE.exec(outline)?.[1]
      const args = asArgument(source, raw.value) + (type === 'inline' ? ', { inline: true }' : '')
      context.report({
        node: header,
        messageId: 'raw',
        data: { value: quote(source, raw.value) },
        suggest: type ? suggestHelper(source, header, 'contentDisposition', args) : [],
      })
    })
  },
}
