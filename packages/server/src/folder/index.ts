export type { NewSecret } from "./apply-changes.ts";
export { type AppliedFolder, applyFolder } from "./apply-folder.ts";
export { diffFolder, type FolderChange, type FolderDiff } from "./diff-folder.ts";
export { type PulledFolder, pullFolder } from "./pull-folder.ts";
