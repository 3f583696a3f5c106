import { SlotworkError } from "@slotwork/core/common";
import type { Jobs } from "@slotwork/db/queue";
import { loadTeamConfig } from "@slotwork/server/config";
import type { ErrandHandlers } from "@slotwork/server/replies";
import { doErrand } from "@slotwork/server/replies";
import { answerConnectRequests } from "@slotwork/server/runs";
import type { OAuthSite } from "../oauth/oauth-server.ts";
import { briefly, unsealJson } from "../oauth/oauth-server.ts";
import { beginSignIn, finishSignIn } from "../oauth/sign-in.ts";
import type { Granted } from "../oauth/token-requests.ts";
import { describeOAuthError, revoke } from "../oauth/token-requests.ts";
import type { Services } from "../services/services.ts";
import { unsavedErrands } from "./try-unsaved.ts";

const CLIENT_DOCUMENT_BYTES = 20_000;

function handlersOf(services: Services): ErrandHandlers {
  const { db, grants, outbound } = services;
  const siteOf = async (teamId: string, connectionId: string): Promise<OAuthSite> => {
    const connection = (await loadTeamConfig(db, teamId)).connections.find(({ id }) => id === connectionId);
    if (!connection) throw new SlotworkError("not_found", "The connection was deleted.");
    return grants.siteOf(teamId, connection);
  };
  return {
    ...unsavedErrands(services),
    beginSignIn: async (teamId, { connectionId, userId }) => beginSignIn(await siteOf(teamId, connectionId), userId),
    async finishSignIn(teamId, given) {
      await finishSignIn(await siteOf(teamId, given.connectionId), given);
      await answerConnectRequests(db, teamId);
      return null;
    },
    async revokeGrant(teamId, { connectionId, sealedSecret }) {
      const site = await siteOf(teamId, connectionId);
      await revoke(site, unsealJson<Granted>(site, sealedSecret));
      return null;
    },
    async fetchClientDocument(_teamId, { url }) {
      const init = { redirect: "error" as const, headers: { accept: "application/json" } };
      const response = await briefly(outbound, CLIENT_DOCUMENT_BYTES)(url, init);
      if (response.status !== 200) throw new SlotworkError("invalid", `It answered ${response.status}.`);
      return response.text();
    },
  };
}

export function runErrand(services: Services, job: Jobs["errand"]): Promise<void> {
  return doErrand(services.db, job, handlersOf(services), describeOAuthError);
}
