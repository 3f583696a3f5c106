import type { JsonObject } from "@slotwork/core/common";
import { stringifyJson } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { useQuery } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { useCallback } from "react";
import { withCurrentNames } from "@/features/unattended/current-names";
import { api } from "@/lib/api";
import type { FieldClashes } from "@/ui/field-clashes";
import type { MergedDraft } from "@/ui/use-merged-draft";
import { useMergedDraft } from "@/ui/use-merged-draft";

type OfGraph = "graphId" | "version" | "inputs" | "assignees" | "map";
/** What is given for a graph's parameters stands with the choice of that graph. */
type Grouped = Omit<TriggerSettings, OfGraph> & { graph: Pick<TriggerSettings, OfGraph> };

function grouped({ graphId, version, inputs, assignees, map, ...rest }: TriggerSettings): Grouped {
  return { ...rest, graph: { graphId, version, inputs, assignees, map } };
}

const flat = ({ graph, ...rest }: Grouped): TriggerSettings => ({ ...rest, ...graph });

/** An input is one value, whatever it holds, and so is the condition. Inputs for two different graphs do not mix. */
function isWhole(path: readonly string[], mine?: JsonObject, theirs?: JsonObject): boolean {
  if (path[0] !== "graph") return path.length > 1 || path[0] === "when";
  return path.length === 1 ? mine?.graphId !== theirs?.graphId : path.length > 2;
}

interface TriggerDraft extends Pick<MergedDraft<Grouped>, "isEdited" | "sending"> {
  settings: TriggerSettings;
  patch: (fields: Partial<TriggerSettings>) => void;
  clashes: ComponentProps<typeof FieldClashes<Grouped>>;
}

/** A trigger's settings as they are being edited, under the names that these parameters have now. */
export function useTriggerDraft(stored: TriggerSettings, fields: readonly Field[] | undefined): TriggerDraft {
  const graphs = useQuery(api.graphs.list.queryOptions()).data;
  const align = useCallback(
    (record: Grouped): Grouped => ({ ...record, graph: withCurrentNames(record.graph, fields ?? []) }),
    [fields],
  );
  const edit = useMergedDraft(grouped(stored), isWhole, { align });
  const settings = flat(edit.draft);
  return {
    settings,
    isEdited: edit.isEdited,
    sending: edit.sending,
    patch: (changed) => edit.patch(grouped({ ...settings, ...changed })),
    clashes: {
      of: edit,
      describe(value, path) {
        if (path.join() !== "graph") return undefined;
        const { graphId, ...given } = value as JsonObject;
        return `${graphs?.find(({ id }) => id === graphId)?.title ?? "An archived graph"}\n${stringifyJson(given)}`;
      },
    },
  };
}
