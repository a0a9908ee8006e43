import { Replay, Settings } from '@percentguard/explain'

/** Audits some requests. Each is written as `200 /a`, or `204 /a OPTIONS`. */
export function replay(requests, options = {}) {
  const audit = new Replay(new Settings(options))
  for (const [status, target, method = 'GET'] of requests.map((request) => request.split(' ')))
    audit.add({ method, target, status: Number(status) })
  return audit.summary()
}
