export {
  at,
  callStep,
  compose,
  fixedTo,
  generate,
  graphOf,
  outputOf,
  ruled,
  rulesOf,
  scopeWith,
  stepOf,
  toolChip,
} from "./documents.ts";
export { CORPUS, corpusFiles, examplePath, exampleText, PHOTO, PNG, REPOSITORY } from "./files.ts";
