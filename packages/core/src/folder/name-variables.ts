import { sortedByKey } from "../common/json.ts";
import { mapSecrets, secretsOf } from "./connections.ts";
import type { TeamFolder } from "./team-folder.ts";
import { joinFolders } from "./team-folder.ts";
import { newVariable, variableName } from "./variables.ts";

/** Gives each secret of a pulled team its variable: the one that `earlier` has for it, or else a new one. */
export function withVariables(pulled: TeamFolder, earlier: TeamFolder): TeamFolder {
  const taken = new Set([
    ...[...earlier.connections.values()].flatMap((connection) => [
      connection.url ?? "",
      ...secretsOf(connection).values(),
    ]),
    ...[...earlier.endpoints.values()].map(({ url }) => url),
    ...[...earlier.webhooks.values()].flatMap(({ verify }) => verify?.secret ?? []),
  ]);
  const folder = joinFolders(pulled);
  for (const [name, connection] of sortedByKey(pulled.connections)) {
    const before = earlier.connections.get(name);
    const known = before && secretsOf(before);
    const named = mapSecrets(
      connection,
      (_secret, place) => known?.get(place.join(".")) ?? newVariable([name, place[1] ?? place[0]], taken),
    );
    folder.connections.set(name, variableName(before?.url) ? { ...named, url: before?.url } : named);
  }
  for (const [name] of sortedByKey(pulled.endpoints))
    folder.endpoints.set(name, earlier.endpoints.get(name) ?? { url: newVariable([name, "url"], taken) });
  for (const [name, { verify, ...job }] of sortedByKey(pulled.webhooks)) {
    if (!verify) continue;
    const secret = earlier.webhooks.get(name)?.verify?.secret ?? newVariable([name, "secret"], taken);
    folder.webhooks.set(name, { ...job, verify: { ...verify, secret } });
  }
  return folder;
}
