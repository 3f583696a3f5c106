export { deleteOldReplies, replyOnce } from "./reply-once.ts";
