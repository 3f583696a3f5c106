export { bearerToken } from "./bearer-token.ts";
export { nextBypass } from "./next-bypass.ts";
export { API_HEADERS, refuseMcp, whenClientLeaves } from "./node-replies.ts";
export { perMinute, type RateLimit } from "./rate-limit.ts";
export { REQUEST_TOO_LARGE, readUpTo } from "./read-up-to.ts";
