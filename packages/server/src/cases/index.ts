export { readCaseTable, saveRunAsCase } from "./add-cases.ts";
export { cancelCases } from "./cancel-cases.ts";
export { startCases } from "./start-cases.ts";
