import type { Json, JsonObject } from "@slotwork/core/common";
import { counted, own, withoutUndefined } from "@slotwork/core/common";
import type { Field } from "@slotwork/core/parameter";
import { dateInWords } from "@slotwork/core/parameter";
import type { TriggerSettings } from "@slotwork/core/trigger";
import { dateOfBinding, nextTimes, TIME_BINDINGS, timeBindingOf, timingSchema } from "@slotwork/core/trigger";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { VersionSelect } from "@/features/graphs/version-select";
import { DEADLINES } from "@/features/runs/request-card";
import { ContextSelect } from "@/features/team/context-select";
import { MemberSelect } from "@/features/team/member-select";
import { ValueEditor } from "@/features/values/value-editor";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { capitalized } from "@/lib/format";
import { useLatest } from "@/lib/hooks";
import { useSetAside } from "@/lib/set-aside";
import { cn } from "@/ui/cn";
import { Folded, Notice } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { useHasUnfinishedInput, WarnsIfDropped } from "@/ui/use-typing";

export type StartSettings = Omit<TriggerSettings, "name">;

interface StartFieldsProps {
  settings: StartSettings;
  onPatch: (patch: Partial<TriggerSettings>) => void;
}

/** With `draft`, a graph's draft can be chosen too. */
export function TargetFields({
  settings,
  onPatch,
  draft,
}: StartFieldsProps & { draft?: { isChosen: boolean; onChosen: (isChosen: boolean) => void } }): ReactNode {
  const graphs = (useQuery(api.graphs.list.queryOptions()).data ?? []).filter(
    ({ latestVersion }) => latestVersion ?? draft,
  );
  const graph = graphs.find(({ id }) => id === settings.graphId);
  const chooseGraph = (graphId: string): void => {
    onPatch({ graphId, version: undefined, inputs: {}, assignees: undefined, ...settingsFor(graphId) });
    draft?.onChosen(graphs.some(({ id, latestVersion }) => id === graphId && !latestVersion));
  };
  const chooseVersion = (pinned: number | undefined): void => {
    onPatch({ version: pinned });
    draft?.onChosen(false);
  };
  const { version, inputs, assignees } = settings;
  const settingsFor = useSetAside(settings.graphId, { version, inputs, assignees });
  // These decide which fields there are, and a file that is on its way needs its field.
  const isUploading = useHasUnfinishedInput();
  return (
    <fieldset disabled={isUploading} className="grid min-w-0 items-start gap-3 sm:grid-cols-[2fr_1fr_1fr]">
      <Labelled label="Graph" hint={graphs.length === 0 && "Publish a graph first."}>
        <Select
          value={settings.graphId}
          options={[
            ["", "Choose…"],
            ...graphs.map(({ id, title }) => [id, title] as const),
            ...(settings.graphId && !graph ? [[settings.graphId, "An archived graph"] as const] : []),
          ]}
          acts
          onValue={chooseGraph}
        />
      </Labelled>
      <Labelled label="Version">
        <VersionSelect
          graphId={graph?.id}
          value={draft?.isChosen ? "draft" : version}
          onValue={chooseVersion}
          onDraft={draft && graph && (() => draft.onChosen(true))}
        />
      </Labelled>
      <Labelled label="Context">
        <ContextSelect value={settings.context} onValue={(context) => onPatch({ context })} />
      </Labelled>
    </fieldset>
  );
}

const bindingInWords = (bind: string): string =>
  capitalized(
    bind
      .replace("time:", "")
      .replace(/_(start|end)$/, "'s $1")
      .replace("_", " "),
  );

/** For a schedule: a date that is counted from the day of each run. */
function RelativeDate({
  title,
  settings: { cron = "", timeZone = "UTC" },
  bind = "",
  value,
  onValue,
}: {
  title: string;
  settings: StartSettings;
  bind?: string;
  value: Json | undefined;
  onValue: (value: Json | undefined) => void;
}): ReactNode {
  const earlierFor = useSetAside(bind, value);
  const timing = timingSchema.safeParse({ cron, timeZone }).data;
  const [next] = timing ? nextTimes(timing, new Date(), 1) : [];
  const date = next && dateOfBinding(bind, next, timeZone);
  return (
    <Labelled label={`${title} is`} hint={date && `${dateInWords(date)}, at the next run. Weeks begin on Monday.`}>
      <Select
        value={bind}
        options={[["", "A fixed date"], ...TIME_BINDINGS.map((option) => [option, bindingInWords(option)] as const)]}
        onValue={(chosen) => onValue(earlierFor(chosen) ?? (chosen ? { bind: chosen } : undefined))}
      />
    </Labelled>
  );
}

/** A value for each field. With `mayAssign`, a person can be named to be asked instead. */
export function InputFields({
  settings,
  onPatch,
  fields,
  errorAt,
  mayAssign,
}: StartFieldsProps & { fields: readonly Field[]; errorAt: ErrorAt; mayAssign?: boolean }): ReactNode {
  // Several fields can hand on a value before the form is drawn again.
  const given = useLatest(settings.inputs);
  const inputs = fields.map((field) => {
    const value = own(settings.inputs, field.name);
    const label = field.required ? field.title : `${field.title} (optional)`;
    const onValue = (next: Json | undefined): void => {
      given.current = withoutUndefined({ ...given.current, [field.name]: next }) as JsonObject;
      onPatch({ inputs: given.current });
    };
    const assignee = own(settings.assignees, field.name);
    const bind = settings.timeZone && timeBindingOf(value);
    return (
      <div
        key={`${settings.graphId} ${field.name}`}
        className={cn("grid items-start gap-3", mayAssign && "sm:grid-cols-2")}
      >
        {settings.timeZone && (bind || (field.type === "date" && !field.list)) && (
          <RelativeDate title={field.title} settings={settings} bind={bind} value={value} onValue={onValue} />
        )}
        {!bind && (
          <ValueEditor
            label={label}
            hint={field.description}
            error={errorAt("inputs", field.name)}
            field={field}
            value={value}
            onValue={onValue}
          />
        )}
        {(assignee || (mayAssign && field.required && value === undefined)) && (
          <Labelled
            label={`Or ask, for ${field.title}`}
            hint={value !== undefined && "Not asked while it has a value."}
          >
            <MemberSelect
              none="Nobody"
              value={assignee ?? ""}
              onValue={(email) =>
                onPatch({
                  assignees: withoutUndefined({ ...settings.assignees, [field.name]: email || undefined }) as Record<
                    string,
                    string
                  >,
                })
              }
            />
          </Labelled>
        )}
      </div>
    );
  });
  return (
    <WarnsIfDropped value>
      {inputs}
      {new Set(Object.values(settings.assignees ?? {})).size > 1 && (
        <Notice>
          Values that one step needs make one request, which goes to the person named for the first of them.
        </Notice>
      )}
    </WarnsIfDropped>
  );
}

/** A script may have set any number of minutes. */
function deadlinesWith(minutes: number | undefined): readonly (readonly [string, string])[] {
  if (!minutes || DEADLINES.some(([listed]) => listed === String(minutes))) return DEADLINES;
  return [...DEADLINES, [String(minutes), counted(minutes, "minute")]];
}

export function FollowUpFields({ settings, onPatch }: StartFieldsProps): ReactNode {
  const endpoints = useQuery(api.endpoints.list.queryOptions()).data ?? [];
  return (
    <Folded
      title="If a run waits or fails"
      open={Boolean(settings.assignee ?? settings.deadlineMinutes ?? settings.reportTo)}
    >
      <div className="grid items-start gap-3 sm:grid-cols-3">
        <Labelled label="Tell">
          <MemberSelect
            none="Me"
            value={settings.assignee ?? ""}
            onValue={(email) => onPatch({ assignee: email || undefined })}
          />
        </Labelled>
        <Labelled label="Fail after waiting">
          <Select
            value={String(settings.deadlineMinutes ?? "")}
            options={[["", "Never"], ...deadlinesWith(settings.deadlineMinutes)]}
            onValue={(minutes) => onPatch({ deadlineMinutes: Number(minutes) || undefined })}
          />
        </Labelled>
        <Labelled label="Report to">
          <Select
            value={settings.reportTo ?? ""}
            options={[["", "No endpoint"], ...endpoints.map(({ name }) => name)]}
            onValue={(name) => onPatch({ reportTo: name || undefined })}
          />
        </Labelled>
      </div>
    </Folded>
  );
}
