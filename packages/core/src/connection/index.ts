export {
  type ConnectionInput,
  type ConnectionKind,
  type ConnectionSecret,
  isProviderKind,
  PROVIDER_KINDS,
} from "./connection.ts";
