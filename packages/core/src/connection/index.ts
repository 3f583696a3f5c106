export {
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
  type ToolConnectionInput,
} from "./connection.ts";
export { connectionTools } from "./connection-tools.ts";
export { addressSchema } from "./fields.ts";
export { modelProblem, type Providers } from "./model-name.ts";
export {
  CLIENT_DOCUMENT_PATH,
  clientMetadataOf,
  connectPath,
  needsSignIn,
  OAUTH_CALLBACK_PATH,
  type OAuthSettings,
} from "./oauth.ts";
export { originOf } from "./origin.ts";
export { whyHeaderIsUnsent, whySchemeIsUnsent } from "./unsent-secrets.ts";
