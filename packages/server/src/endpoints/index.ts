export {
  DELIVERY_ATTEMPTS,
  type DeliverySummary,
  listDeliveries,
  pendingDelivery,
  recordAttempt,
  redeliver,
} from "./deliveries.ts";
export { createEndpoint, deleteEndpoint, listEndpoints } from "./endpoints.ts";
