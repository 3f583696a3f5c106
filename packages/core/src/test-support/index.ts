export {
  at,
  build,
  callStep,
  compose,
  fieldIn,
  fixedTo,
  generate,
  graphOf,
  inLoop,
  layerOf,
  outputOf,
  ruled,
  rulesOf,
  SEEDED,
  scopeWith,
  stepOf,
  toolChip,
  toolWith,
} from "./documents.ts";
export { CORPUS, corpusFiles, examplePath, exampleText, PHOTO, PNG, REPOSITORY } from "./files.ts";
export { jsonTextArbitrary, LONG_ID, sameJson } from "./json-text.ts";
export { Simulation } from "./simulation.ts";
