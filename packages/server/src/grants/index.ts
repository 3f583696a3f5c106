export { beginConnecting, finishConnecting, type GrantSummary, listGrants, revokeGrant } from "./grants.ts";
export {
  type GrantKey,
  holderOf,
  leaseGrant,
  listingUserId,
  noteLackingScope,
  openClientGrant,
  readGrant,
  readSealedClient,
  settleGrant,
  storeGrant,
  storeSealedClient,
  storeSignIn,
} from "./stored-grants.ts";
