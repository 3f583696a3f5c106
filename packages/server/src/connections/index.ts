export { readApiDocument, saveOutline, storedSpec } from "./api-document.ts";
export {
  type ConnectionSummary,
  createConnection,
  deleteConnection,
  listConnections,
  makeDefaultConnection,
  type Probe,
  saveProbe,
  testConnection,
} from "./connections.ts";
export { refreshListings, saveListing } from "./listings.ts";
export { type ApiOperations, listOperations, pickOperations } from "./operations.ts";
export { syncOperatorServers } from "./operator-servers.ts";
export { listPauses, pauseConnection } from "./pauses.ts";
export { secretOf } from "./secret.ts";
export { updateConnection } from "./update-connection.ts";
