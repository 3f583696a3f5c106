export {
  addressSchema,
  type ConnectionInput,
  type ConnectionKind,
  type ConnectionSecret,
  connectionInputSchema,
  connectionName,
  isProviderKind,
  MEDIA,
  type Medium,
  PROVIDER_FORMATS,
  PROVIDER_KINDS,
  type ProviderKind,
  REHEARSAL,
  REHEARSAL_NOTE,
} from "./connection.ts";
export { connectionTools } from "./connection-tools.ts";
