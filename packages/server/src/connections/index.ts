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
  updateConnection,
} from "./connections.ts";
export { acceptToolChange, refreshListings, saveListing } from "./listings.ts";
export { syncOperatorServers } from "./operator-servers.ts";
export { listPauses, pauseConnection } from "./pauses.ts";
