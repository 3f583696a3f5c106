/** The other side turned a request away, and asks for fewer. The request had no effect. */
export class RateLimited extends Error {
  constructor(readonly waitMs: number | undefined) {
    super("It answered 429: too many requests.");
  }
}

export function retryAfterMs(header: (name: string) => string | null | undefined): number | undefined {
  const after = header("retry-after") ?? "";
  const wait = [
    Number.parseFloat(header("retry-after-ms") ?? ""),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

export async function throwIfRateLimited(response: Response): Promise<Response> {
  if (response.status !== 429) return response;
  await response.body?.cancel();
  throw new RateLimited(retryAfterMs((name) => response.headers.get(name)));
}
