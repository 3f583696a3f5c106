export { fileUseIn, mayOpenFilesIn, uploadBy } from "./file-access.ts";
export {
  bytesOfFiles,
  FILE_TOO_LARGE,
  fileSize,
  mediaTypeOf,
  readFileAs,
  readFilePart,
  readStoredFile,
  storeFile,
  withFileContents,
} from "./files.ts";
