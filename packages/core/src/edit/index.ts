export { applyChanges, type Change, type Clash } from "./changes.ts";
export { breakingChanges, describeChanges } from "./compare-versions.ts";
export { renameGraph } from "./layers.ts";
export { linkKey, linkTools, unlinkedTools } from "./link-tools.ts";
export { findStep } from "./steps.ts";
