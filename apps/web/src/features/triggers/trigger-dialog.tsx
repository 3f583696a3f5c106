import { filterKeys, issuesOf, own, quoteList, withoutUndefined } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import type { Timing, TriggerKind, TriggerSettings } from "@slotwork/core/trigger";
import { describeCron, nextTimes, startTheSame, timingSchema } from "@slotwork/core/trigger";
import type { TriggerSummary } from "@slotwork/server/triggers";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { CalendarClockIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { withCurrentNames } from "@/features/unattended/current-names";
import { FollowUpFields, InputFields, TargetFields } from "@/features/unattended/start-fields";
import { api, client, issuesOfError, SHOWS_OWN_ERROR } from "@/lib/api";
import { errorFinder } from "@/lib/errors";
import { fullTime } from "@/lib/format";
import { useSession } from "@/lib/session";
import { Block, Notice } from "@/ui/display";
import { FieldClashes } from "@/ui/field-clashes";
import { Input, Labelled, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { ReplacedMeanwhile } from "@/ui/replaced-meanwhile";
import { ShownOnce } from "@/ui/shown-once";
import { EventFields } from "./event-fields";
import { useTriggerDraft } from "./use-trigger-draft";

function TimingFields({ timing, onPatch }: { timing: Timing; onPatch: (patch: Partial<Timing>) => void }): ReactNode {
  const checked = timingSchema.safeParse(timing);
  const errorAt = errorFinder(checked.error ? issuesOf(checked.error) : []);
  return (
    <>
      <div className="grid items-start gap-3 sm:grid-cols-2">
        <Labelled label="When, as cron" hint="Minute, hour, day of month, month, day of week." error={errorAt("cron")}>
          <Input
            className="font-mono"
            value={timing.cron}
            onChange={(event) => onPatch({ cron: event.target.value })}
          />
        </Labelled>
        <Labelled label="Time zone">
          <Select
            value={timing.timeZone}
            options={[...new Set(["UTC", timing.timeZone, ...Intl.supportedValuesOf("timeZone")])]}
            onValue={(timeZone) => onPatch({ timeZone })}
          />
        </Labelled>
      </div>
      {checked.data && (
        <Notice icon={CalendarClockIcon}>
          <b className="font-semibold">{describeCron(checked.data.cron)}</b>
          {nextTimes(checked.data, new Date(), 3).map((time) => `\n${fullTime(time, timing.timeZone)}`)}
        </Notice>
      )}
    </>
  );
}

function saveTriggerOf(
  kind: TriggerKind,
  input: TriggerSettings & { id?: string; revision?: number; takeOver: boolean },
  secret: string,
): Promise<{ owner: string; url?: string }> {
  const { map = null, when = null, verify } = input;
  return kind === "schedule"
    ? client.schedules.save.mutate(input as typeof input & Timing)
    : client.webhooks.save.mutate({
        ...input,
        map,
        when,
        verify: verify ? { ...verify, secret: secret || undefined } : null,
      });
}

/** `stored` is the trigger as it is now, which can change while the dialog is open. */
export function TriggerDialog({
  kind,
  stored,
  isGone,
  onClose,
}: {
  kind: TriggerKind;
  stored?: TriggerSummary;
  isGone?: boolean;
  onClose: () => void;
}): ReactNode {
  const { email } = useSession();
  const timing = { cron: "0 9 * * 1-5", timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  // The draft says which graph's parameters to load, and they then say what its keys are called.
  const [named, setNamed] = useState<Field[]>();
  const edit = useTriggerDraft(
    stored?.settings ?? { name: "", graphId: "", ...(kind === "schedule" ? timing : {}) },
    named,
  );
  const { settings } = edit;
  const [{ secret, verify: secretFor }, setSecret] = useState<Pick<TriggerSettings, "verify"> & { secret: string }>({
    secret: "",
  });
  const { graphId, version, context } = settings;
  const fields = useQuery({
    ...api.graphs.inputs.queryOptions(graphId ? { graphId, version, context } : skipToken),
    meta: { graphId },
    // A graph's fields stay while those of another version or context load, since one may hold a mistake or an upload.
    placeholderData: (last, query) => (query?.meta?.graphId === graphId ? last : undefined),
  });
  if (named !== fields.data) setNamed(fields.data as Field[] | undefined);
  // With its graph or its context gone, nobody else could run it either.
  const takeOver = Boolean(stored?.ownerProblem) && !fields.isError;
  const taken = (name: string): boolean =>
    fields.isPlaceholderData || (fields.data?.some((field) => field.name === name) ?? true);
  const dropped = Object.keys(settings.inputs ?? {}).filter((name) => !taken(name));
  const save = useMutation({
    ...SHOWS_OWN_ERROR,
    mutationFn: () =>
      saveTriggerOf(
        kind,
        {
          // With the parameters' new names in it, a new name of its own would look like a change of what it starts.
          ...(stored &&
          dropped.length === 0 &&
          startTheSame(withoutUndefined(withCurrentNames(stored.settings, named ?? [])), settings)
            ? { ...stored.settings, name: settings.name }
            : { ...settings, inputs: filterKeys(settings.inputs ?? {}, taken) }),
          id: stored?.id,
          revision: stored?.revision,
          takeOver,
        },
        secret,
      ),
    onSuccess: ({ url, owner }) => {
      if (stored && owner !== stored.owner) toast(`You now own ${settings.name}. Its runs start in your name.`);
      if (!url) onClose();
    },
  });
  const onPatch = (patch: Partial<TriggerSettings>): void => {
    save.reset();
    edit.patch(patch);
    if ("verify" in patch) setSecret({ secret, verify: patch.verify });
  };
  const errorAt = errorFinder(issuesOfError(save.error));
  const url = save.data?.url;
  return (
    <Modal
      wide
      title={stored ? `Edit ${stored.settings.name}` : `New ${kind}`}
      lead={
        takeOver
          ? `${stored?.ownerProblem} If you save it, its runs start in your name.`
          : stored && stored.owner !== email
            ? `Its runs start in the name of ${stored.owner}. If you change more than its name, they start in yours.`
            : "Its runs start in your name."
      }
      onClose={onClose}
    >
      {url ? (
        <ShownOnce label="Webhook address" secret={url}>
          <p className="text-muted">
            Give it to the service, or POST a JSON object of inputs to it. A repeated Idempotency-Key header starts no
            second run. Deliveries shows what arrives.
          </p>
        </ShownOnce>
      ) : (
        <GuardedForm
          action={`Save the ${kind}`}
          disabled={!graphId}
          isUnsaved={edit.isEdited || secret !== "" || undefined}
          onSubmit={edit.sending(save.mutateAsync)}
        >
          <FieldClashes {...edit.clashes} />
          <ReplacedMeanwhile
            what="Its signing secret"
            stamp={stored?.secretStamp}
            mine={secret ? "The secret that you typed" : undefined}
            isSaving={save.isPending}
            onKeep={() => onPatch({ verify: secretFor })}
            onGiveUp={() => setSecret({ secret: "" })}
          />
          {isGone && <Notice tone="bad">Someone has deleted this {kind}.</Notice>}
          <Labelled label="Name" error={errorAt("name")}>
            <Input value={settings.name} onChange={(event) => onPatch({ name: event.target.value })} />
          </Labelled>
          {stored && kind === "webhook" && stored.owner !== email && (
            <Notice tone="warn">Its address stays the same, and {stored.owner} may still have it.</Notice>
          )}
          <TargetFields settings={settings} onPatch={onPatch} />
          {kind === "schedule" && <TimingFields timing={settings as Timing} onPatch={onPatch} />}
          {graphId && (
            <Loaded query={fields}>
              {(data) =>
                data.length > 0 && (
                  <Block
                    title={
                      kind === "schedule"
                        ? "Nobody will be there to answer these"
                        : "Fixed values. The request's body gives the others."
                    }
                  >
                    <InputFields
                      settings={settings}
                      onPatch={onPatch}
                      fields={data as Field[]}
                      errorAt={errorAt}
                      mayAssign={kind === "schedule"}
                    />
                  </Block>
                )
              }
            </Loaded>
          )}
          {dropped.length > 0 && (
            <Notice tone="warn">
              The graph does not take {quoteList(dropped)} here. Saving drops what was given for that.
            </Notice>
          )}
          {kind === "webhook" && graphId && (
            <EventFields
              stored={stored}
              settings={settings}
              fields={((fields.data ?? []) as Field[]).filter(
                ({ name }) => own(settings.inputs, name) === undefined || own(settings.map, name) !== undefined,
              )}
              secret={secret}
              errorAt={errorAt}
              onPatch={onPatch}
              onSecret={(next) => {
                save.reset();
                setSecret({ secret: next, verify: settings.verify });
              }}
            />
          )}
          <FollowUpFields settings={settings} onPatch={onPatch} />
        </GuardedForm>
      )}
    </Modal>
  );
}
