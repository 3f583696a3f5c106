export { type Actor, contextOf } from "./actor.ts";
export { actorOfApiKey, bearerToken } from "./api-keys.ts";
export { openMail } from "./mail.ts";
export { perMinute } from "./rate-limit.ts";
