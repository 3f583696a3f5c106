export { bearerToken } from "./bearer-token.ts";
export { perMinute, type RateLimit } from "./rate-limit.ts";
export { readUpTo } from "./read-up-to.ts";
export { shortcut } from "./shortcut.ts";
