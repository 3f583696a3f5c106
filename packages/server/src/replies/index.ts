export { expectReply, keepReply, onSignal, readReply, sendSignal } from "./between-processes.ts";
export type { UnsavedConnection } from "./errands.ts";
export { doErrand, type ErrandHandlers, type Errands } from "./errands.ts";
export { deleteOldReplies, replyOnce } from "./reply-once.ts";
