export type { PageText } from "./readable-text.ts";
export { inSandbox, TooCostly, withSandboxedChecks } from "./sandbox.ts";
