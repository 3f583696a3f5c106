export { beginConnecting, finishConnecting, type GrantSummary, listGrants, revokeGrant } from "./grants.ts";
export {
  type GrantKey,
  holderOf,
  listingUserId,
  noteLackingScope,
  readGrant,
  readSealedClient,
  renewGrant,
  storeGrant,
  storeSealedClient,
  storeSignIn,
} from "./stored-grants.ts";
