export {
  type ConnectionSummary,
  createConnection,
  deleteConnection,
  listConnections,
  makeDefaultConnection,
  type Probe,
  saveProbe,
  secretOf,
  testConnection,
} from "./connections.ts";
export { refreshListings, saveListing } from "./listings.ts";
export { syncOperatorServers } from "./operator-servers.ts";
export { listPauses, pauseConnection } from "./pauses.ts";
export { updateConnection } from "./update-connection.ts";
