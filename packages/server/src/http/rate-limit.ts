import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

/** Counts a request under a key. Gives the seconds to wait if it is over the limit. */
export type RateLimit = (key: string) => Promise<number | undefined>;

/** Each process counts by itself, so that a request costs no write. */
export function perMinute(requests: number): RateLimit {
  const limiter = new RateLimiterMemory({ points: requests, duration: 60 });
  return (key) =>
    limiter.consume(key).then(
      () => undefined,
      (refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
      },
    );
}
