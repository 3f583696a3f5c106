export type { DocumentText } from "./document-text.ts";
export { isDocumentType, PDF } from "./document-types.ts";
export { eachInTurn } from "./each-in-turn.ts";
export type { PageText } from "./readable-text.ts";
export { inSandbox, TooCostly, withSandboxedChecks } from "./sandbox.ts";
