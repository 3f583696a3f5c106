export { toolProblems } from "./document-problems.ts";
export { createGraph, type Draft, draftRevision, getDraft, type Undo } from "./drafts.ts";
export { editGraph } from "./edit-graph.ts";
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
