import type { JsonObject } from "@slotwork/core/common";
import { formatPath, own, quoteList, SlotworkError } from "@slotwork/core/common";
import { documentLayers, scopeTitle } from "@slotwork/core/graph";
import type { NamedLayer } from "@slotwork/core/layer";
import type { OrphanedRule, PolicyPart } from "@slotwork/core/policy";
import { carryProblem, rulesForLostParameters, settleOrphanedRule } from "@slotwork/core/policy";
import type { ToolChange } from "@slotwork/core/signature";
import { everyLayer, policyFor } from "@slotwork/core/team";
import type { Database } from "@slotwork/db/client";
import equal from "fast-deep-equal";
import type { Actor } from "../access/actor.ts";
import { found, requireUuid } from "../common/found.ts";
import { loadTeamConfig, readPolicy } from "../config/team-config.ts";
import { changeConnection } from "../connections/connections.ts";
import { teamDocuments } from "../tools/team-tools.ts";
import { writePart } from "./save-policy.ts";

/** For each orphaned rule, by its id: the parameter to carry it to, or `null` to give it up. */
export type RuleDecisions = Record<string, string | null>;

/** Each orphaned rule as it was shown, or `null` where only a condition named the parameter. */
type SeenRules = Record<string, JsonObject | null>;

async function layersOfGraphs(db: Database, teamId: string): Promise<NamedLayer[]> {
  return (await teamDocuments(db, await loadTeamConfig(db, teamId))).flatMap((document) =>
    documentLayers(document).map((layer): NamedLayer => ({ kind: "graph", name: scopeTitle(document), layer })),
  );
}

function findChange(drift: string | null, tool: string): ToolChange {
  const change = (JSON.parse(drift ?? "[]") as ToolChange[]).find(({ name }) => name === tool);
  if (change) return change;
  throw new SlotworkError(
    "not_found",
    `No change to "${tool}" is waiting. Someone may have accepted it, or its server has taken it back.`,
  );
}

/** The rules that accepting a change would leave without their parameter. A removed tool's stay, for if it comes back. */
function orphansOf(layers: NamedLayer[], connection: string, { name, after, lost }: ToolChange): OrphanedRule[] {
  return after ? rulesForLostParameters(layers, `${connection}/${name}`, lost) : [];
}

export async function listOrphanedRules(db: Database, actor: Actor, id: string, tool: string): Promise<OrphanedRule[]> {
  const { teamId } = actor;
  const where = { teamId, id: requireUuid(id, "connection") };
  const { name, drift } = found(
    await db.prisma.connection.findFirst({ where, select: { name: true, drift: true } }),
    "connection",
  );
  const layers = [
    ...everyLayer(policyFor((await loadTeamConfig(db, teamId)).policy, actor)),
    ...(await layersOfGraphs(db, teamId)),
  ];
  return orphansOf(layers, name, findChange(drift, tool));
}

function requireDecisions(orphans: OrphanedRule[], { gained }: ToolChange, decisions: RuleDecisions): void {
  const issues = orphans.flatMap(({ id, parameter, canBeCarried }) => {
    const to = own(decisions, id);
    const targets = canBeCarried ? gained : [];
    const rival = to && orphans.find((other) => own(decisions, other.id) === to && other.parameter !== parameter);
    if (rival)
      return {
        path: ["rules", id],
        message: `Only one parameter's rules can be carried to "${to}". Give the other's up.`,
      };
    if (to === null || (to !== undefined && targets.includes(to))) return [];
    const carry = targets.length > 0 ? `carry it to one of ${quoteList(targets)}, or ` : "";
    return {
      path: ["rules", id],
      message: `The rule for ${id} would no longer apply. In \`rules\`, ${carry}give it up with null.`,
    };
  });
  if (issues.length > 0)
    throw new SlotworkError("conflict", [...new Set(issues.map(({ message }) => message))].join("\n"), issues);
}

function requireAsSeen(orphans: OrphanedRule[], seenRules: SeenRules): void {
  const changed = orphans.find(({ id, rule }) => !equal(own(seenRules, id), rule ?? null));
  if (changed)
    throw new SlotworkError("conflict", `The rule for ${changed.id} has changed since you chose. Choose again.`);
}

/** Takes the definition that the admin looked at, so that a newer change is not accepted unseen. */
export async function acceptToolChange(
  db: Database,
  actor: Actor,
  {
    id,
    tool,
    seen,
    rules = {},
    seenRules,
  }: { id: string; tool: string; seen?: JsonObject; rules?: RuleDecisions; seenRules?: SeenRules },
): Promise<void> {
  const authors = await layersOfGraphs(db, actor.teamId);
  await changeConnection(db, actor, id, "change_accepted", async (client, { name, drift }, revision) => {
    const change = findChange(drift, tool);
    if (!equal(change.after, seen))
      throw new SlotworkError("conflict", "The tool has changed again. Look at the new difference first.");
    const policy = await readPolicy(client, actor.teamId);
    const orphans = orphansOf([...everyLayer(policy), ...authors], name, change);
    if (seenRules) requireAsSeen(orphans, seenRules);
    requireDecisions(orphans, change, rules);
    const decisionOn = (rule: OrphanedRule): string | null => own(rules, rule.id) ?? null;
    for (const part of [{ layer: policy.teamLayer }, ...policy.contexts] as PolicyPart[]) {
      const layer = orphans
        .filter(({ layer: label }) =>
          part.name === undefined ? label.kind === "team" : label.kind === "context" && label.name === part.name,
        )
        // A wildcard's copy goes under the tool's own rule, which must be in its new place by then.
        .reduceRight((result, rule) => {
          const [toolId, to] = [`${name}/${tool}`, decisionOn(rule)];
          const problem = to !== null && carryProblem(part.layer, toolId, rule, to);
          if (problem) throw new SlotworkError("conflict", problem);
          return settleOrphanedRule(result, toolId, rule, to);
        }, part.layer);
      // A manager's rule stays a manager's under its new name, so that it still loosens nothing.
      const isManagers = own(policy.managed, part.name ?? "")?.some((path) =>
        orphans.some(({ key }) => path.startsWith(`${formatPath(["tools", key])}.`)),
      );
      if (layer !== part.layer) await writePart(client, actor, policy, { ...part, layer }, revision, isManagers);
    }
    const others = (JSON.parse(drift ?? "[]") as ToolChange[]).filter((other) => other.name !== tool);
    await client.connection.update({ where: { id }, data: { drift: JSON.stringify(others) } });
    return [tool, ...orphans.map((rule) => `${rule.id}: ${decisionOn(rule) ?? "given up"}`)].join("\n");
  });
}
