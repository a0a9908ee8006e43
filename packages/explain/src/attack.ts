import type { Finding, TargetVerdict } from '@percentguard/core'
import { ruleOf } from '@percentguard/core/internal'

/** A NUL at any depth; and overlong UTF-8 or `%u` for ASCII, which lax decoders read as `../`. */
const SMUGGLED = /%(?:25)*(?:00|c[01]%[89ab]|e0%[89]|f0%8|u00[0-7])/i

function isAttack({ code, part }: Finding): boolean {
  const parts: readonly string[] = ruleOf(code)?.attackIn ?? []
  return parts.includes(part)
}

/** Whether a target is spelled as attacks are, so that advice to allow it could do harm. */
export function looksLikeAnAttack({ findings }: TargetVerdict, target: string): boolean {
  return findings.some(isAttack) || SMUGGLED.test(target)
}
