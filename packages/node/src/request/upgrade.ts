import type { TargetVerdict } from '@percentguard/core'
import type { RawRequest } from '../options.js'

/** A WebSocket client does not follow redirects, so for an upgrade a repair's redirect rejects. */
export function forUpgrades(verdict: TargetVerdict, req: RawRequest): TargetVerdict {
  if (verdict.wouldBe !== 'redirect') return verdict
  // Node sets `upgrade` only where the server listens for it; others ignore such a header.
  const isUpgrade =
    ('upgrade' in req && req.upgrade) || /websocket/i.test(req.headers.upgrade ?? '')
  if (!isUpgrade) return verdict
  return {
    action: verdict.action === 'allow' ? 'allow' : 'reject',
    wouldBe: 'reject',
    code: verdict.code,
    target: req.url as string,
    findings: verdict.findings.map((finding) =>
      finding.action === 'redirect' ? { ...finding, action: 'reject' } : finding,
    ),
  }
}
