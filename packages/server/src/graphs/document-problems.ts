import type { GraphDocument, Problem } from "@slotwork/core/graph";
import { checkDocument, checkDocumentTools, checkReferences, documentToolRefs } from "@slotwork/core/graph";
import type { Database } from "@slotwork/db/client";
import { loadTeamConfig } from "../config/team-config.ts";
import { withSandboxedChecks } from "../sandbox/sandbox.ts";
import { teamToolFinder } from "../tools/team-tools.ts";
import { pinProblems } from "./pins.ts";

/** The problems that depend on the team's tools. The editor finds the others by itself. */
export async function toolProblems(db: Database, teamId: string, document: GraphDocument): Promise<Problem[]> {
  const config = await loadTeamConfig(db, teamId);
  const findTeamTool = await teamToolFinder(db, config, documentToolRefs(document));
  return [
    ...(await withSandboxedChecks(teamId, () => checkDocumentTools(document, findTeamTool))),
    ...checkReferences(document, findTeamTool, config.providers),
    ...(await pinProblems(db, teamId, document)),
  ];
}

export async function documentProblems(db: Database, teamId: string, document: GraphDocument): Promise<Problem[]> {
  return [...checkDocument(document), ...(await toolProblems(db, teamId, document))];
}
