export { readStoredFile, storeFile } from "./files.ts";
