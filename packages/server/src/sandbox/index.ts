export { inSandbox, TooCostly, withSandboxedChecks } from "./sandbox.ts";
