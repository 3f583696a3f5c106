export {
  bytesOfFiles,
  FILE_TOO_LARGE,
  fileSize,
  mediaTypeOf,
  readFilePart,
  readStoredFile,
  storeFile,
  withFileContents,
} from "./files.ts";
