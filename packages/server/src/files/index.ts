export {
  bytesOfFiles,
  FILE_TOO_LARGE,
  fileSize,
  inlineFiles,
  readFilePart,
  readStoredFile,
  storeFile,
} from "./files.ts";
