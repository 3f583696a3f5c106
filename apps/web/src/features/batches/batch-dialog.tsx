import { filterKeys } from "@slotwork/core/common";
import type { DecimalMark } from "@slotwork/core/parameter";
import { DECIMAL_MARKS, readNumber } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import type { StartSettings } from "@/features/unattended/start-fields";
import { FollowUpFields, InputFields, TargetFields } from "@/features/unattended/start-fields";
import { client, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { textOfFile } from "@/lib/files";
import { counted } from "@/lib/format";
import { newId } from "@/lib/new-id";
import { Block } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { useNavigate } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { useHasUnfinishedInput } from "@/ui/use-typing";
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
        disabled={useHasUnfinishedInput()}
        value={value ?? ""}
        options={[["", "Choose…"], ...options]}
        onValue={(mark) => onValue(mark || undefined)}
      />
    </Labelled>
  );
}

export function BatchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [settings, setSettings] = useState<StartSettings>({ graphId: "" });
  const [file, setFile] = useState<File>();
  const [concurrency, setConcurrency] = useState(8);
  const [decimal, setDecimal] = useState<DecimalMark>();
  const choose = (chosen: File): void => {
    setFile(chosen);
    setDecimal(undefined);
  };
  // One key for one choice of everything, so that a try after a lost reply starts no second batch.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new key is wanted when any of these changes.
  const idempotencyKey = useMemo(newId, [settings, file, concurrency, decimal]);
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
        // The one that was previewed, even if a newer one has been published since.
        version: preview.data?.version ?? version,
        concurrency,
        decimal,
        idempotencyKey,
        inputs: filterKeys(
          settings.inputs ?? {},
          (name) => preview.data?.shared.some((field) => field.name === name) ?? false,
        ),
        name: chosen.name,
        text: await textOfFile(chosen),
      }),
    onSuccess: ({ id }) => navigate(`/jobs/batches/${id}`),
  });
  const onPatch = (patch: Partial<StartSettings>): void => {
    start.reset();
    setSettings({ ...settings, ...patch });
  };
  const errorAt = errorFinder(issuesOfError(start.error));
  return (
    <Modal
      wide
      isUnsaved={file !== undefined}
      title="New batch"
      lead="One run for each row. Columns are matched to parameters by name or title."
      onClose={onClose}
    >
      <TargetFields settings={settings} onPatch={onPatch} />
      <FileDrop
        disabled={useHasUnfinishedInput()}
        aria-label="Rows"
        accept=".csv,.tsv,.txt,.jsonl,.ndjson"
        onFile={choose}
      >
        {file?.name ?? "Choose or drop a CSV or JSON Lines file"}
      </FileDrop>
      {file && graphId && (
        <Loaded query={preview}>
          {(data) => (
            <GuardedForm
              leaves
              isUnsaved
              action={`Start ${counted(data.counts.rows - data.counts.bad, "run")}`}
              disabled={Boolean(data.unclearNumber) && !decimal}
              onSubmit={() => start.mutateAsync(file)}
            >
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
            </GuardedForm>
          )}
        </Loaded>
      )}
    </Modal>
  );
}
