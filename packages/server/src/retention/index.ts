export { deleteOldData } from "./delete-old-data.ts";
