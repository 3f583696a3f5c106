export { registerClient } from "./client-metadata.ts";
export { answerConsent, type Consent, readConsent } from "./consent.ts";
export { isOAuthRefusal } from "./refusal.ts";
export {
  ACCESS_PREFIX,
  actorOfAccessToken,
  deleteLapsedClients,
  endpointOf,
  issueTokens,
  revokeToken,
} from "./tokens.ts";
