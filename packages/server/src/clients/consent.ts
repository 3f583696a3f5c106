import { refuse } from "@slotwork/core/common";
import { contextsInForce, hasRight, mayRunIn } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import { notify, storable } from "@slotwork/db/client";
import type { Actor } from "../access/actor.ts";
import { actorOfUser } from "../access/authenticate.ts";
import { teamsOfUser } from "../accounts/teams.ts";
import { audited } from "../audit/audit.ts";
import { newToken, sha256 } from "../common/tokens.ts";
import { loadTeamConfig } from "../config/team-config.ts";
import { documentAddressOf, isRegisteredReturn, metadataOfClient } from "./client-metadata.ts";
import { ACCESS_PREFIX, endpointOf } from "./tokens.ts";

const CODE_MS = 5 * 60_000;

export interface Place {
  teamId: string;
  team: string;
  context: string;
}

/** What a person is asked to agree to. */
export interface Consent {
  clientName: string;
  /** The host that vouches for that name, if the client has a metadata document. */
  publishedBy?: string;
  redirectUri: string;
  /** Where the person may let it act. Several of their teams can have a context of one name. */
  places: Place[];
}

async function placesOf(db: Database, userId: string): Promise<(Place & { actor: Actor })[]> {
  const ofTeams = (await teamsOfUser(db, userId)).map(async ({ id: teamId, name: team }) => {
    const actor = await actorOfUser(db, userId, teamId);
    if (actor?.teamId !== teamId || !hasRight(actor.role, "run")) return [];
    return contextsInForce((await loadTeamConfig(db, teamId)).policy)
      .filter((context) => mayRunIn(context, actor))
      .map(({ name }) => ({ teamId, team, context: name, actor }));
  });
  return (await Promise.all(ofTeams)).flat();
}

async function checkRequest(
  db: Database,
  origin: string,
  userId: string,
  query: URLSearchParams,
): Promise<Omit<Consent, "places"> & { places: (Place & { actor: Actor })[] }> {
  const [clientId = "", resource, challenge = ""] = ["client_id", "resource", "code_challenge"].map(
    (key) => query.get(key) ?? undefined,
  );
  if ([...query.keys()].some((key) => query.getAll(key).length > 1))
    refuse("The client's request has a parameter twice.");
  if (query.get("response_type") !== "code") refuse("The client must ask for a code.");
  if (query.get("code_challenge_method") !== "S256" || !/^[\w-]{43}$/.test(challenge))
    refuse("The client must use PKCE, with S256.");
  const places = (await placesOf(db, userId)).filter(
    ({ context }) => resource === undefined || endpointOf(origin, context) === resource.replace(/\/$/, ""),
  );
  const [
    first = refuse(
      "None of your teams has such a context that you may run in. Check the address that the client was given.",
    ),
  ] = places;
  const metadata = await metadataOfClient(db, first.teamId, clientId);
  const redirectUri = query.get("redirect_uri") ?? "";
  if (!isRegisteredReturn(metadata, redirectUri))
    refuse("The client asks for its answer at an address that it did not register.");
  return {
    clientName: metadata.client_name || "An MCP client",
    publishedBy: documentAddressOf(clientId)?.host,
    redirectUri,
    places,
  };
}

/** A request that is wrong is refused on the page, and not sent back, so that no link can use this to send someone elsewhere. */
export async function readConsent(
  db: Database,
  origin: string,
  userId: string,
  query: URLSearchParams,
): Promise<Consent> {
  const { places, ...client } = await checkRequest(db, origin, userId, query);
  return { ...client, places: places.map(({ actor: _actor, ...place }) => place) };
}

/** Gives the address that takes the answer back to the client. With no place, the answer is no. */
export async function answerConsent(
  db: Database,
  origin: string,
  userId: string,
  query: URLSearchParams,
  chosen: Omit<Place, "team"> | null,
): Promise<{ url: string }> {
  const { clientName, redirectUri, places } = await checkRequest(db, origin, userId, query);
  const answer = (key: string, value: string): { url: string } => {
    const url = new URL(redirectUri);
    for (const [name, text] of [
      [key, value],
      ["state", query.get("state")],
      ["iss", origin],
    ])
      if (name && typeof text === "string") url.searchParams.set(name, text);
    return { url: url.href };
  };
  if (!chosen) return answer("error", "access_denied");
  const { actor, teamId, context } =
    places.find((place) => place.teamId === chosen.teamId && place.context === chosen.context) ??
    refuse("You may no longer run in that context.");
  const [code, expiresAt] = [newToken("swo"), new Date(Date.now() + CODE_MS)];
  const entry = { action: "key.created", subject: clientName, detail: `runner in ${context}, by signing in` };
  await audited(db, actor, entry, async (client) => {
    await client.apiKey.create({
      data: {
        ...{ teamId, userId, context, expiresAt, role: "runner", prefix: ACCESS_PREFIX },
        name: storable(clientName),
        clientId: storable(query.get("client_id") ?? ""),
        hash: sha256(newToken("unused")),
        tokens: {
          create: { hash: sha256(code), kind: "code", expiresAt, redirectUri, challenge: query.get("code_challenge") },
        },
      },
    });
    await notify(client, [`team:${teamId}`]);
  });
  return answer("code", code);
}
