import type { BatchChoices } from "@slotwork/core/batch";
import { counted, filterKeys } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { mayHoldFile } from "@slotwork/core/parameter";
import type { BatchPreview } from "@slotwork/server/batches";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { UNSAVED_EDITS, useHasUnsavedEdits } from "@/features/graphs/unsaved-edits";
import { useShownDefault } from "@/features/team/context-select";
import { withCurrentNames } from "@/features/unattended/current-names";
import type { StartSettings } from "@/features/unattended/start-fields";
import { FollowUpFields, InputFields, TargetFields } from "@/features/unattended/start-fields";
import { api, client, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { useCan } from "@/lib/session";
import { Block, Notice } from "@/ui/display";
import { FileDrop } from "@/ui/file-drop";
import { Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { useNavigate } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { useHasUnfinishedInput } from "@/ui/use-typing";
import { RowsPreview } from "./rows-preview";
import { FilesBeside, hasOpenQuestion, TableQuestions } from "./table-choices";
import { keyOfFile, TABLE_TYPES, tableOf } from "./table-of";

export function BatchDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const [given, setSettings] = useState<StartSettings>({ graphId: "" });
  const [isDraft, setDraft] = useState(false);
  const mayRunDraft = useCan("edit");
  const [file, setFile] = useState<File>();
  const [concurrency, setConcurrency] = useState(8);
  const [choices, setChoices] = useState<BatchChoices>({});
  const choose = (chosen: File): void => {
    setFile(chosen);
    setChoices({ files: choices.files });
  };
  const { graphId, context } = given;
  const version = isDraft ? ("draft" as const) : given.version;
  const newest = useQuery(api.graphs.list.queryOptions()).data?.find(({ id }) => id === graphId)?.latestVersion ?? 0;
  const fields = useQuery(api.graphs.inputs.queryOptions(graphId ? { graphId, version, context } : skipToken)).data as
    | Field[]
    | undefined;
  const lacksEdits = useHasUnsavedEdits(graphId) && isDraft;
  const defaultContext = useShownDefault();
  const isUploading = useHasUnfinishedInput();
  // One preview when the files have come, and not one after each.
  const [previewed, setPreviewed] = useState(choices);
  if (!isUploading && previewed !== choices) setPreviewed(choices);
  const preview = useQuery({
    queryKey: ["batch preview", graphId, version, context ?? defaultContext, keyOfFile(file), previewed],
    queryFn:
      file && graphId
        ? async () =>
            (await client.batches.preview.mutate({
              graphId,
              version,
              context,
              ...previewed,
              ...(await tableOf(file)),
            })) as BatchPreview
        : skipToken,
    retry: false,
  });
  // This one runs, even if a newer one has been published since.
  const previewedVersion = preview.data?.version ?? version;
  const settings = withCurrentNames(given, preview.data?.shared ?? []);
  const start = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: async (chosen: File) =>
      client.batches.start.mutate({
        ...settings,
        version: previewedVersion,
        revision: preview.data?.revision,
        defaultContext,
        concurrency,
        ...previewed,
        inputs: filterKeys(
          settings.inputs ?? {},
          (name) => preview.data?.shared.some((field) => field.name === name) ?? false,
        ),
        ...(await tableOf(chosen)),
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
      <fieldset disabled={start.isPending} className="contents">
        <TargetFields
          settings={settings}
          onPatch={onPatch}
          draft={mayRunDraft ? { isChosen: isDraft, onChosen: setDraft } : undefined}
        />
        {lacksEdits && <Notice tone="warn">{UNSAVED_EDITS}</Notice>}
        <FileDrop disabled={isUploading} aria-label="Rows" accept={TABLE_TYPES} onFile={choose}>
          {file?.name ?? "Choose or drop a CSV, XLSX or JSON Lines file"}
        </FileDrop>
        {(choices.files || fields?.some(({ type }) => mayHoldFile(type))) && (
          <FilesBeside choices={choices} onChoices={setChoices} />
        )}
      </fieldset>
      {file && graphId && (
        <Loaded query={preview}>
          {(data) => (
            <GuardedForm
              leaves
              isUnsaved
              action={`Start ${counted(data.counts.rows - data.counts.bad, "run")}`}
              disabled={hasOpenQuestion(data, choices) || previewed !== choices || isUploading || lacksEdits}
              onSubmit={() => start.mutateAsync(file)}
            >
              {version === undefined && newest > Number(data.version) && (
                <Notice tone="warn">
                  Version {newest} was published after this preview. The batch runs version {data.version}, unless you
                  choose another.
                </Notice>
              )}
              <TableQuestions preview={data} choices={choices} onChoices={setChoices} />
              <RowsPreview preview={data} target={{ graphId, version: previewedVersion, context }} />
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
