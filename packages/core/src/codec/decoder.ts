// Node's `TextDecoder` has ICU's tables, and some of them differ from the WHATWG Encoding standard.

interface Gap {
  /** Characters that Node gives, with no error, and that the standard's table does not have. */
  readonly misread?: RegExp
  /** What the standard has and Node has not. It follows the words "they may be". */
  readonly lacks?: string
}

// U+E000 to U+F8FF are for private use.
const CONTROL_OR_PRIVATE = /[\x80-\x9f\ue000-\uf8ff]/

const GAPS: Readonly<Record<string, Gap>> = {
  big5: {
    misread: /[\x80\ue000-\uf8ff▓]/,
    lacks: "Hong Kong's characters (HKSCS) or rare signs, which Node's TextDecoder lacks",
  },
  'euc-jp': { misread: CONTROL_OR_PRIVATE },
  'euc-kr': {
    misread: CONTROL_OR_PRIVATE,
    lacks: "the Korean syllables that Windows adds, which Node's TextDecoder lacks",
  },
  'koi8-u': { misread: /[╝╬]/, lacks: "Belarusian's short U, which Node 20's TextDecoder lacks" },
  'windows-874': { misread: /[\ue000-\uf8ff]/ },
  'windows-1253': { misread: /ª/ },
  'windows-1255': { lacks: "the Hebrew point U+05BA, which Node 20's TextDecoder lacks" },
}

/** In these charsets each of these bytes is always itself, but Node swaps the three. */
const SWAPS_CONTROLS = ['shift_jis', 'ibm866']
const SWAPPED = /[\x1a\x1c\x7f]/g

const strict = (label: string) => new TextDecoder(label, { fatal: true, ignoreBOM: true })

/** Reads a charset on any runtime. Where the runtime would give another character than the standard, it throws. */
export class Decoder {
  readonly encoding: string
  readonly lacks: string | undefined
  private readonly native: ReturnType<typeof strict>

  constructor(label: string) {
    const native = strict(label)
    this.encoding = native.encoding
    this.lacks = GAPS[this.encoding]?.lacks
    // The standard reads both with one decoder. Node 20 has an older table for `gbk`.
    this.native = this.encoding === 'gbk' ? strict('gb18030') : native
  }

  /** The characters that these bytes complete. @throws {TypeError} for bytes that it cannot read. */
  write(bytes: Uint8Array): string {
    // Without `stream`, Node 20 also reads windows-1252 as Latin-1, and loses the euro sign.
    const text = this.native.decode(bytes, { stream: true })
    if (GAPS[this.encoding]?.misread?.test(text))
      throw new TypeError(`This runtime misreads these bytes in ${this.encoding}.`)
    if (!SWAPS_CONTROLS.includes(this.encoding)) return text
    const sent = bytes.filter((byte) => byte === 0x1a || byte === 0x1c || byte === 0x7f).values()
    return text.replace(SWAPPED, () => String.fromCharCode(sent.next().value as number))
  }

  /** @throws {TypeError} if the last character is cut short. */
  end(): string {
    return this.native.decode()
  }
}
