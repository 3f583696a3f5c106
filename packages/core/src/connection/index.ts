export {
  addressSchema,
  type ConnectionInput,
  type ConnectionKind,
  type ConnectionSecret,
  connectionInputSchema,
  connectionName,
  type HeaderChanges,
  headerChangesSchema,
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
export { modelProblem, type Providers } from "./model-name.ts";
