import { filterKeys } from "@slotwork/core/common";
import type { BatchPreview } from "@slotwork/server/batches";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import { errorFinder } from "@/features/contexts/rule-fields";
import type { StartSettings } from "@/features/unattended/start-fields";
import { FollowUpFields, InputFields, TargetFields } from "@/features/unattended/start-fields";
import { client, errorText, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { textOfFile } from "@/lib/files";
import { counted } from "@/lib/format";
import { Button } from "@/ui/button";
import { Block, Notice } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { Labelled, Select } from "@/ui/form";
import { Modal } from "@/ui/overlay";
import { Loaded, Table } from "@/ui/page";

function RowsPreview({ preview: { columns, rows, counts } }: { preview: BatchPreview }): ReactNode {
  return (
    <>
      <Notice tone={counts.bad > 0 ? "warn" : "good"}>
        {counted(counts.rows, "row")}.{counts.bad > 0 && ` ${counts.bad} cannot run, and will be listed as invalid.`}
        {counts.asking > 0 && ` ${counts.asking} will wait for a missing value.`}
      </Notice>
      <div className="max-h-72 overflow-y-auto">
        <Table
          headings={[
            "Row",
            ...columns.map(({ heading, parameter }) => `${heading} ${parameter ? `→ ${parameter}` : "(not used)"}`),
            "Problem",
          ]}
        >
          {rows.map(({ line, cells, problems }) => (
            <tr key={line}>
              <td className="text-muted">{line}</td>
              {[...cells.entries()].map(([column, cell]) => (
                <td key={column} className="max-w-48 truncate">
                  {cell}
                </td>
              ))}
              <td className="text-bad">{problems.join(" ")}</td>
            </tr>
          ))}
        </Table>
      </div>
    </>
  );
}

export function BatchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [settings, setSettings] = useState<StartSettings>({ graphId: "" });
  const [file, setFile] = useState<File>();
  const [concurrency, setConcurrency] = useState(8);
  const onPatch = (patch: Partial<StartSettings>): void => setSettings({ ...settings, ...patch });
  const { graphId, version, context } = settings;
  const preview = useQuery({
    queryKey: ["batch preview", graphId, version, context, file?.name, file?.lastModified, file?.size],
    queryFn:
      file && graphId
        ? async () =>
            (await client.batches.preview.mutate({
              graphId,
              version,
              context,
              name: file.name,
              text: await textOfFile(file),
            })) as BatchPreview
        : skipToken,
    retry: false,
  });
  const start = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async (chosen: File) =>
      client.batches.start.mutate({
        ...settings,
        concurrency,
        inputs: filterKeys(
          settings.inputs ?? {},
          (name) => preview.data?.shared.some((field) => field.name === name) ?? false,
        ),
        name: chosen.name,
        text: await textOfFile(chosen),
      }),
    onSuccess: ({ id }) => router.push(`/jobs/batches/${id}`),
  });
  const errorAt = errorFinder(issuesOfError(start.error));
  return (
    <Modal
      wide
      title="New batch"
      lead="One run for each row. Columns are matched to parameters by name or title."
      onClose={onClose}
    >
      <TargetFields settings={settings} onPatch={onPatch} />
      <FileDrop aria-label="Rows" accept=".csv,.tsv,.txt,.jsonl,.ndjson" onFile={setFile}>
        {file?.name ?? "Choose or drop a CSV or JSON Lines file"}
      </FileDrop>
      {file && graphId && (
        <Loaded query={preview}>
          {(data) => (
            <>
              <RowsPreview preview={data} />
              {data.shared.length > 0 && (
                <Block title="The file has no column for these. One value holds for every row.">
                  <InputFields settings={settings} onPatch={onPatch} fields={data.shared} errorAt={errorAt} />
                </Block>
              )}
              <Labelled label="Rows at a time" className="w-40">
                <Select
                  value={String(concurrency)}
                  options={["1", "2", "4", "8", "16", "32", "64"]}
                  onValue={(count) => setConcurrency(Number(count))}
                />
              </Labelled>
              <FollowUpFields settings={settings} onPatch={onPatch} />
              {start.error && !errorAt("inputs") && <Notice tone="bad">{errorText(start.error)}</Notice>}
              <Button variant="primary" busy={start.isPending} onClick={() => start.mutate(file)}>
                Start {counted(data.counts.rows - data.counts.bad, "run")}
              </Button>
            </>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
