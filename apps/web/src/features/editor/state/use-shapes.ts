import { Shapes } from "@slotwork/core/graph";
import { dataOfParts } from "@slotwork/core/template";
import { useMemo } from "react";
import { useSharedTools } from "@/features/tools/use-tools";
import { tracedStep } from "./derived";
import { useEditorState } from "./store";

/** What the open scope's values are like: by their schemas, their tools, or else the run on show. */
export function useShapes(): Shapes {
  const { document, scopeId, run } = useEditorState((state) => ({
    document: state.document,
    scopeId: state.scopeId,
    run: state.run,
  }));
  const tools = useSharedTools();
  return useMemo(
    () =>
      new Shapes(document, scopeId, {
        toolOutput: ({ configuration }) => tools.find(({ id }) => id === configuration.tool)?.outputSchema,
        lastOutput({ id }) {
          const node = tracedStep({ document, scopeId, run }, id);
          return node?.status === "succeeded" ? dataOfParts(node.output ?? []) : undefined;
        },
      }),
    [document, scopeId, run, tools],
  );
}
