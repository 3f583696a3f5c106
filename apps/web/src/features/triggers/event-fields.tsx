import type { Json } from "@slotwork/core/common";
import { own, stringifyJson, truncate, withoutUndefined } from "@slotwork/core/common";
import type { ArgumentComparison, ArgumentCondition } from "@slotwork/core/condition";
import { takesOperand } from "@slotwork/core/condition";
import type { Field } from "@slotwork/core/parameter";
import type { EventSettings, SignatureScheme } from "@slotwork/core/trigger";
import { fieldOfEvent, HEADER_PREFIX } from "@slotwork/core/trigger";
import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConditionGroup } from "@/features/values/condition-group";
import { OperatorSelect } from "@/features/values/operator-select";
import { unclearOperandHint } from "@/features/values/operators";
import { api } from "@/lib/api";
import type { ErrorAt } from "@/lib/errors";
import { useSetAside } from "@/lib/set-aside";
import { Block, Notice } from "@/ui/display";
import { Checkbox, Input, Labelled, Select } from "@/ui/form";
import { FieldPicker } from "./field-picker";

const SCHEME_TITLES: [SignatureScheme | "", string][] = [
  ["", "None: the address alone is the secret"],
  ["github", "GitHub"],
  ["stripe", "Stripe"],
  ["slack", "Slack"],
  ["standard", "Standard Webhooks"],
];
/** A map writes the whole body as "", which a field could not tell from nothing. */
const WHOLE_BODY = "(the whole body)";
const BLANK: ArgumentComparison = { argument: "/action", is: "=" };

interface PointerFieldProps {
  label: string;
  pointer: string | undefined;
  /** The last body that was received. */
  sample: Json | undefined;
  error?: string;
  onPointer: (pointer: string | undefined) => void;
}

function PointerField({ label, pointer, sample, error, onPointer }: PointerFieldProps): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const isPointer = sample !== undefined && pointer !== undefined && !pointer.startsWith(HEADER_PREFIX);
  const found = isPointer ? fieldOfEvent(sample, pointer.replace(/^(?=[^/])/, "/")) : undefined;
  return (
    <>
      <Labelled
        label={label}
        error={error}
        hint={
          isPointer
            ? `In the last event: ${found === undefined ? "nothing" : truncate(stringifyJson(found), 80)}`
            : undefined
        }
        aside={
          sample !== undefined && (
            <button
              type="button"
              aria-label={`Pick ${label}`}
              aria-expanded={isPicking}
              className="link text-xs"
              onClick={() => setPicking(!isPicking)}
            >
              Pick
            </button>
          )
        }
      >
        <Input
          className="font-mono"
          placeholder="None"
          value={pointer === "" ? WHOLE_BODY : (pointer ?? "")}
          onChange={({ target: { value } }) => onPointer(value === WHOLE_BODY ? "" : value || undefined)}
        />
      </Labelled>
      {isPicking && sample !== undefined && (
        <FieldPicker
          body={sample}
          label={`Fields for ${label}`}
          onPick={(picked) => {
            onPointer(picked);
            setPicking(false);
          }}
        />
      )}
    </>
  );
}

function EventComparison({
  value,
  sample,
  onValue,
}: {
  value: ArgumentComparison;
  sample: Json | undefined;
  onValue: (value: ArgumentComparison) => void;
}): ReactNode {
  const { argument, is, to } = value;
  return (
    <div className="grid min-w-0 flex-1 grid-flow-row-dense items-start gap-2 sm:grid-cols-3">
      <PointerField
        label="Field"
        pointer={argument || undefined}
        sample={sample}
        onPointer={(next = "") => onValue({ ...value, argument: next })}
      />
      <Labelled label="Comparison">
        <OperatorSelect kind="unknown" value={is} onValue={(operator) => onValue({ ...value, is: operator })} />
      </Labelled>
      {takesOperand(is) && (
        <Labelled label="Compared with" hint={unclearOperandHint(to)}>
          <Input
            value={typeof to === "string" ? to : stringifyJson(to)}
            onChange={({ target }) => onValue(withoutUndefined({ ...value, to: target.value || undefined }))}
          />
        </Labelled>
      )}
    </div>
  );
}

interface EventFieldsProps {
  /** Of a webhook that is saved already. */
  stored: { id: string; settings: EventSettings } | undefined;
  settings: EventSettings;
  /** The parameters that have no fixed value, or are mapped. */
  fields: readonly Field[];
  secret: string;
  errorAt: ErrorAt;
  onPatch: (patch: EventSettings) => void;
  onSecret: (secret: string) => void;
}

/** What a webhook makes of a vendor's events. */
export function EventFields({
  stored,
  settings,
  fields,
  secret,
  errorAt,
  onPatch,
  onSecret,
}: EventFieldsProps): ReactNode {
  const { map, when, verify } = settings;
  const arrivals = useQuery(api.webhooks.deliveries.queryOptions(stored ? { id: stored.id } : skipToken)).data ?? [];
  const withBody = arrivals.filter(({ body }) => body !== null);
  const sample = (withBody.find(({ outcome, event }) => outcome !== "challenge" && event !== "ping") ?? withBody[0])
    ?.body as Json | undefined;
  const earlierMap = useSetAside(map ? "on" : "off", map);
  const earlierWhen = useSetAside(when ? "on" : "off", when);
  const names = [...new Set([...fields.map(({ name }) => name), ...Object.keys(map ?? {})])];
  return (
    <Block title="Events from another service">
      <div className="flex flex-col gap-3">
        <div className="grid items-start gap-3 sm:grid-cols-2">
          <Labelled label="Signature">
            <Select
              value={verify?.scheme ?? ""}
              options={SCHEME_TITLES}
              onValue={(scheme) => onPatch({ verify: scheme ? { scheme } : undefined })}
            />
          </Labelled>
          {verify && (
            <Labelled
              label="Signing secret"
              hint={secret !== secret.trim() && "The spaces around it are left out."}
              error={errorAt("verify")}
            >
              <Input
                type="password"
                placeholder={verify.scheme === stored?.settings.verify?.scheme ? "Stays as it is" : undefined}
                value={secret}
                onChange={({ target }) => onSecret(target.value)}
              />
            </Labelled>
          )}
        </div>
        <Checkbox
          label="Take parameters from fields of the body"
          checked={Boolean(map)}
          onChecked={(isOn) => onPatch({ map: isOn ? (earlierMap("on") ?? {}) : undefined })}
        />
        {map && sample === undefined && (
          <Notice>Once it has received an event, you can pick that event's fields here.</Notice>
        )}
        {map && (
          <div className="grid grid-flow-row-dense items-start gap-3 sm:grid-cols-2">
            {names.map((name) => (
              <PointerField
                key={name}
                label={`Field for ${fields.find((field) => field.name === name)?.title ?? name}`}
                pointer={own(map, name)}
                sample={sample}
                error={errorAt("map", name)}
                onPointer={(pointer) => onPatch({ map: withoutUndefined({ ...map, [name]: pointer }) as typeof map })}
              />
            ))}
          </div>
        )}
        <Checkbox
          label="Start a run only for some events"
          checked={Boolean(when)}
          onChecked={(isOn) => onPatch({ when: isOn ? (earlierWhen("on") ?? BLANK) : undefined })}
        />
        {when && (
          <fieldset
            aria-label="Which events start a run"
            className="flex min-w-0 flex-col gap-2 rounded-lg bg-sunken/60 p-3"
          >
            <ConditionGroup<ArgumentCondition> value={when} blank={BLANK} onValue={(next) => onPatch({ when: next })}>
              {(part, onPart) => (
                <EventComparison value={part as ArgumentComparison} sample={sample} onValue={onPart} />
              )}
            </ConditionGroup>
            <p className="text-muted text-xs">For a header, type header:x-github-event as the field.</p>
            {errorAt("when") && <Notice tone="bad">{errorAt("when")}</Notice>}
          </fieldset>
        )}
      </div>
    </Block>
  );
}
