export { deleteOldData } from "./delete-old-data.ts";
export { noteMentions } from "./mentions.ts";
