export { FILE_TOO_LARGE, inlineFiles, readStoredFile, storeFile } from "./files.ts";
