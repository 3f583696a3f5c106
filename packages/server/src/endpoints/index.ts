export {
  type DeliverySummary,
  listDeliveries,
  pendingDelivery,
  recordAttempt,
  redeliver,
} from "./deliveries.ts";
export { turnOffEndpoint, turnOnEndpoint } from "./endpoint-switch.ts";
export { createEndpoint, deleteEndpoint, listEndpoints } from "./endpoints.ts";
export { waitBeforeNextTryMs } from "./schedule.ts";
