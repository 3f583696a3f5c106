export { applyChanges } from "./apply-changes.ts";
export { applySave } from "./apply-save.ts";
export { printArgumentFor, printArgumentText, readArgumentText, withNewSegments } from "./argument-text.ts";
export { newlySharedLabels } from "./branch-labels.ts";
export { addCases, configureCase, numberTakenNames, removeCase } from "./cases.ts";
export {
  type Change,
  type Clash,
  changeSchema,
  diffDocuments,
  edgeKey,
  forceChange,
  invertChanges,
  misfitsOf,
  withinScope,
} from "./changes.ts";
export { copySteps, idsForPaste, isCopiedSteps, pasteSteps } from "./clipboard.ts";
export { breakingChanges, describeChangePath, describeChanges } from "./compare-versions.ts";
export { diffText } from "./diff-text.ts";
export {
  canKeepBoth,
  currentClashes,
  type DraftCopy,
  nextSave,
  type OpenClash,
  receiveDraft,
  type Save,
  settleClash,
  theirsOf,
} from "./draft-copy.ts";
export { extractSubgraph } from "./extract-subgraph.ts";
export { renameFieldInChips } from "./fields.ts";
export { renameGraph, setScopeLayer } from "./layers.ts";
export { linkKey, linkTools, unlinkedTools } from "./link-tools.ts";
export { mergeNotices } from "./merge-notices.ts";
export { placesNaming } from "./name-in-use.ts";
export { followEarlierRenames, type ParameterRename, parameterRenames } from "./parameter-renames.ts";
export {
  configureParameter,
  newParameterName,
  removeParameter,
  renameParameter,
  retypeMetadata,
  setAsset,
} from "./parameters.ts";
export { refreshCopied } from "./refresh-copied.ts";
export { withLaterNames } from "./restore.ts";
export { type LeftEdits, leftDocument, resumeEdits, type UnsentEdits, unsentEdits } from "./resume-edits.ts";
export {
  addStep,
  configureStep,
  connectOnError,
  connectSteps,
  labelRoute,
  moveSteps,
  type Position,
  positionOf,
  removeEdges,
  removeErrorEdge,
  removeStepChips,
  removeSteps,
  retitleStep,
  retypeStep,
} from "./steps.ts";
export { addSubgraph, describeScope, removeSubgraph, renameSubgraph } from "./subgraphs.ts";
export { type PastEdit, pastEdit, undoEdit } from "./undo.ts";
