import { filterKeys, own } from "@slotwork/core/common";
import { useMutation, useQuery } from "@tanstack/react-query";
import { LinkIcon, PlayIcon } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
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
import { Modal } from "@/ui/overlay";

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

/** With `graphId`, the file replaces that graph's draft. */
export function ImportDialog({
  file,
  graphId,
  onClose,
}: {
  file?: File;
  graphId?: string;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const { mutate, data, error, isPending } = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async (chosen: File) => client.graphs.import.mutate({ document: await textOfFile(chosen), graphId }),
  });
  const start = useMutation(api.runs.start.mutationOptions({ onSuccess: ({ id }) => router.push(`/runs/${id}`) }));
  const taken = useRef<File>(undefined);
  useEffect(() => {
    if (file && taken.current !== file) mutate(file);
    taken.current = file;
  }, [file, mutate]);
  if (!data) {
    return (
      <Modal
        title={graphId ? "Update from a file" : "Import a graph"}
        lead={
          graphId
            ? "The file replaces this graph's draft. Published versions stay."
            : "A Slotwork document, or a Breadboard or Opal board."
        }
        onClose={onClose}
      >
        <FileDrop aria-label="Graph file" accept=".json,application/json" disabled={isPending} onFile={mutate}>
          {isPending ? "Importing…" : "Choose or drop a .json file"}
        </FileDrop>
        {error && <Notice tone="bad">{errorText(error)}</Notice>}
      </Modal>
    );
  }
  return (
    <Modal
      title="Imported"
      lead={
        data.warnings.length > 0 ? "This is all that was changed or not carried over." : "Everything was carried over."
      }
      onClose={onClose}
    >
      {data.warnings.length > 0 && (
        <Notice tone="warn">
          <Bullets lines={data.warnings} />
        </Notice>
      )}
      <LinkTools id={data.id} />
      <div className="flex justify-end gap-2">
        <Button busy={start.isPending} onClick={() => start.mutate({ graphId: data.id, version: "draft" })}>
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
