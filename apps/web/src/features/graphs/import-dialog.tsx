import { filterKeys, own } from "@slotwork/core/common";
import { useMutation, useMutationState, useQuery } from "@tanstack/react-query";
import { LinkIcon, PlayIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { useSharedTools } from "@/features/tools/use-tools";
import { api, client, errorText, SHOWS_OWN_ERROR } from "@/lib/api";
import { textOfFile } from "@/lib/files";
import { Button } from "@/ui/button";
import { Block, Bullets, Notice } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { Labelled, Select } from "@/ui/form";
import { Link, useNavigate } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { useHasUnfinishedInput, useUnfinishedInput } from "@/ui/use-typing";

export const UNTITLED = "Untitled graph";

/** Links all of a graph's unlinked tools at once. It shows nothing if there are none. */
export function LinkTools({ id }: { id: string }): ReactNode {
  const unlinked = useQuery(api.graphs.unlinkedTools.queryOptions({ id })).data ?? [];
  const tools = useSharedTools();
  const [links, setLinks] = useState<Record<string, string>>({});
  const link = useMutation(
    api.graphs.linkTools.mutationOptions({
      onSuccess: () => {
        setLinks({});
        toast.success("Linked, and remembered for the next import.");
      },
    }),
  );
  const chosen = filterKeys(links, (toolPath) => Boolean(links[toolPath]));
  useUnfinishedInput(unlinked.length > 0 && Object.keys(chosen).length > 0);
  return (
    unlinked.length > 0 && (
      <Block title="Link its tools to your team's">
        {unlinked.map((ref) => (
          <Labelled key={ref.path} label={ref.title || ref.path}>
            <Select
              value={own(links, ref.path) ?? ""}
              onValue={(toolId) => setLinks({ ...links, [ref.path]: toolId })}
              options={[
                ["", "Leave unlinked"],
                ...tools.map((tool) => [tool.id, `${tool.title} (${tool.id})`] as const),
              ]}
            />
          </Labelled>
        ))}
        <Button
          className="self-start"
          disabled={Object.keys(chosen).length === 0}
          busy={link.isPending}
          onClick={() => link.mutate({ id, links: chosen })}
        >
          <LinkIcon />
          Link tools
        </Button>
      </Block>
    )
  );
}

/** What an import changed or left out, without what has been mended since. */
export function ImportReport({
  imported: { id, warnings, problems },
}: {
  imported: { id: string; warnings: string[]; problems: string[] };
}): ReactNode {
  const current = useQuery(api.graphs.problems.queryOptions({ id })).data?.map(({ message }) => message);
  const lines = warnings.filter((warning) => !current || !problems.includes(warning) || current.includes(warning));
  return (
    <>
      {lines.length > 0 ? (
        <Notice tone="warn">
          <p className="mb-1">This is all that was changed or not carried over.</p>
          <Bullets lines={lines} />
        </Notice>
      ) : (
        <Notice tone="good">Everything was carried over.</Notice>
      )}
      <LinkTools id={id} />
    </>
  );
}

export function ImportDialog({ file, onClose }: { file?: File; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const { mutate, data, error, isPending } = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async (chosen: File) => client.graphs.import.mutate({ document: await textOfFile(chosen) }),
  });
  const start = useMutation(api.runs.start.mutationOptions({ onSuccess: ({ id }) => navigate(`/runs/${id}`) }));
  // A new graph's first revision is 1, and each linking of its tools here adds one.
  const linkings = useMutationState({
    filters: { mutationKey: api.graphs.linkTools.mutationKey(), status: "success" },
    select: ({ state }) => (state.variables as { id: string }).id,
  }).filter((id) => id === data?.id);
  const isLinking = useHasUnfinishedInput();
  const taken = useRef<File>(undefined);
  useEffect(() => {
    if (file && taken.current !== file) mutate(file);
    taken.current = file;
  }, [file, mutate]);
  if (!data) {
    return (
      <Modal
        title="Import a graph"
        lead="A Slotwork document, or a Breadboard or Opal board."
        isSending={isPending}
        onClose={onClose}
      >
        <FileDrop
          aria-label="Graph file"
          accept=".json,application/json"
          disabled={isPending}
          onFile={(chosen) => mutate(chosen)}
        >
          {isPending ? "Importing…" : "Choose or drop a .json file"}
        </FileDrop>
        {error && <Notice tone="bad">{errorText(error)}</Notice>}
      </Modal>
    );
  }
  return (
    <Modal title="Imported" isUnsaved={isLinking} onClose={onClose}>
      <ImportReport imported={data} />
      <div className="flex justify-end gap-2">
        <Button
          disabled={isLinking}
          title={isLinking ? "Press Link tools first." : undefined}
          busy={start.isPending || start.isSuccess}
          onClick={() => start.mutate({ graphId: data.id, version: "draft", revision: 1 + linkings.length })}
        >
          <PlayIcon />
          Run it
        </Button>
        <Button variant="primary" asChild>
          <Link href={`/graphs/${data.id}`}>Open in the editor</Link>
        </Button>
      </div>
    </Modal>
  );
}
