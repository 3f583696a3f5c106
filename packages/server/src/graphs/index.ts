export { createGraph, type Draft, draftRevision, editGraph, getDraft, toolProblems, type Undo } from "./drafts.ts";
export { importGraph, linkGraphTools, listUnlinkedTools, previewImport } from "./import-graph.ts";
export {
  archiveGraph,
  duplicateGraph,
  exportGraph,
  findSameGraph,
  type GraphSummary,
  listGraphNames,
  listGraphs,
} from "./library.ts";
export { setGraphOwners } from "./owners.ts";
export { setRequirePass } from "./require-pass.ts";
export { listVersions, type PublishPreview, previewPublish, publishGraph, restoreVersion } from "./versions.ts";
