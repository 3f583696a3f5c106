import { filterKeys } from "@slotwork/core/common";
import type { DecimalMark } from "@slotwork/core/parameter";
import { DECIMAL_MARKS, readNumber } from "@slotwork/core/parameter";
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
import { Loaded } from "@/ui/page";
import { RowsPreview } from "./rows-preview";

/** Asks what a number such as `25.000` means, by its two readings. */
function DecimalChoice({
  number,
  value,
  onValue,
}: {
  number: string;
  value?: DecimalMark;
  onValue: (mark?: DecimalMark) => void;
}): ReactNode {
  const options = DECIMAL_MARKS.map((mark) => {
    const read = readNumber(number, mark);
    return [
      mark,
      `${read.problem ?? read.value}: the ${mark === "." ? "point" : "comma"} is the decimal mark`,
    ] as const;
  });
  return (
    <Labelled label={`What does ${number} mean in this file?`} hint="Nothing else in its column settles it.">
      <Select
        value={value ?? ""}
        options={[["", "Choose…"], ...options]}
        onValue={(mark) => onValue(mark || undefined)}
      />
    </Labelled>
  );
}

export function BatchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [settings, setSettings] = useState<StartSettings>({ graphId: "" });
  const [file, setFile] = useState<File>();
  const [concurrency, setConcurrency] = useState(8);
  const [decimal, setDecimal] = useState<DecimalMark>();
  const choose = (chosen: File): void => {
    setFile(chosen);
    setDecimal(undefined);
  };
  const onPatch = (patch: Partial<StartSettings>): void => setSettings({ ...settings, ...patch });
  const { graphId, version, context } = settings;
  const preview = useQuery({
    queryKey: ["batch preview", graphId, version, context, file?.name, file?.lastModified, file?.size, decimal],
    queryFn:
      file && graphId
        ? async () =>
            (await client.batches.preview.mutate({
              graphId,
              version,
              context,
              decimal,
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
        decimal,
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
      <FileDrop aria-label="Rows" accept=".csv,.tsv,.txt,.jsonl,.ndjson" onFile={choose}>
        {file?.name ?? "Choose or drop a CSV or JSON Lines file"}
      </FileDrop>
      {file && graphId && (
        <Loaded query={preview}>
          {(data) => (
            <>
              {data.unclearNumber && <DecimalChoice number={data.unclearNumber} value={decimal} onValue={setDecimal} />}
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
              <Button
                variant="primary"
                disabled={Boolean(data.unclearNumber) && !decimal}
                busy={start.isPending}
                onClick={() => start.mutate(file)}
              >
                Start {counted(data.counts.rows - data.counts.bad, "run")}
              </Button>
            </>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
