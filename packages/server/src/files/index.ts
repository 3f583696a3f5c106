export {
  bytesOfFiles,
  FILE_TOO_LARGE,
  fileSize,
  readFilePart,
  readStoredFile,
  storeFile,
  withFileContents,
} from "./files.ts";
