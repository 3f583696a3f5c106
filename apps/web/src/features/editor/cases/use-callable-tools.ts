import { documentSignatures, documentToolRefs } from "@slotwork/core/graph";
import type { ToolSummary } from "@slotwork/core/signature";
import { summaryOf } from "@slotwork/core/signature";
import { useScope } from "@/features/editor/state/store";
import { useSharedTools } from "@/features/tools/use-tools";

/** The graph's subgraphs and the tools that it mentions. One that calls another graph may reach any of the team's. */
export function useCallableTools(): ToolSummary[] {
  const { document } = useScope();
  const paths = new Set(documentToolRefs(document).map(({ path }) => path));
  const shared = useSharedTools();
  const mentioned = shared.filter(({ id }) => paths.has(id));
  const reachable = mentioned.some(({ source }) => source === "graph")
    ? shared.filter(({ id, source }) => !paths.has(id) && source !== "graph")
    : [];
  return [...documentSignatures(document).slice(1).map(summaryOf), ...mentioned, ...reachable];
}
