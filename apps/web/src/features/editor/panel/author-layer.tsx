import type { Problem } from "@slotwork/core/graph";
import type { Layer } from "@slotwork/core/layer";
import type { ReactNode } from "react";
import { LayerEditor } from "@/features/contexts/layer-editor";
import { useLayerKey } from "@/features/editor/unread-rules";
import { useToolListing } from "@/features/tools/use-tools";
import { useToolsInReach } from "./tool-settings";

/** A graph's or a step's own layer. */
export function AuthorLayer({
  stepId = "",
  layer,
  problems,
  onLayer,
}: {
  stepId?: string;
  layer: Layer | undefined;
  problems: readonly Problem[];
  onLayer: (layer: Layer) => void;
}): ReactNode {
  const issues = problems.flatMap((problem) =>
    problem.path.includes("layer") ? [{ ...problem, path: problem.path.slice(problem.path.indexOf("layer") + 1) }] : [],
  );
  return (
    <LayerEditor
      keptAs={useLayerKey(stepId).key}
      canLock={false}
      layer={layer ?? {}}
      tools={useToolsInReach().tools}
      listing={useToolListing({ shared: true })}
      issues={issues}
      onLayer={onLayer}
    />
  );
}
