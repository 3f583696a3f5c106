import { documentToolRefs } from "../graph/check-tools.ts";
import type { GraphDocument } from "../graph/document.ts";
import { toolIdOf } from "../graph/mentions.ts";
import { documentSignatures } from "../graph/scope-signature.ts";
import { describeLayer, rulesFor } from "../layer/layer.ts";
import type { Policy } from "../team/contexts.ts";
import { everyLayer } from "../team/contexts.ts";

/** The admins' rules are the team's and not the graph's, so no export has them. */
export function rulesLeftBehind(policy: Policy, document: GraphDocument): string[] {
  const ids = [
    ...documentSignatures(document).map(({ id }) => id),
    ...documentToolRefs(document).map((ref) => toolIdOf(document, ref.path)),
  ];
  return everyLayer(policy).flatMap((named) => {
    const ruled = [...new Set(ids)].filter((id) => rulesFor(named.layer, id).length > 0);
    return ruled.length === 0
      ? []
      : [
          `The rules of ${describeLayer(named)} for ${ruled.join(", ")} stay with this team. What they hide is not hidden in the file.`,
        ];
  });
}
