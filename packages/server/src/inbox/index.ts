export { countInbox, dismissNotice, type Inbox, readInbox } from "./inbox.ts";
