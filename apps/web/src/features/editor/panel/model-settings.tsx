import type { Medium } from "@slotwork/core/connection";
import { isProviderKind, REHEARSAL } from "@slotwork/core/connection";
import type { ModelConfiguration } from "@slotwork/core/graph";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useId } from "react";
import { NumberEditor } from "@/features/values/value-editor";
import { api } from "@/lib/api";
import { Folded } from "@/ui/display";
import { Input, Labelled, Select } from "@/ui/form";
import { Link } from "@/ui/link";
import type { Configure } from "./configure";

export function ModelField({
  model,
  medium,
  isFallback,
  label = isFallback ? "Fallback model" : "Model",
  onModel,
}: {
  model: string | undefined;
  medium?: Medium;
  isFallback?: boolean;
  label?: string;
  onModel: (model: string | undefined) => void;
}): ReactNode {
  const providers = (useQuery(api.connections.list.queryOptions()).data ?? []).filter(({ kind }) =>
    isProviderKind(kind),
  );
  const usual = providers.find(({ isDefault }) => isDefault);
  const listId = useId();
  return (
    <>
      <Labelled
        label={label}
        hint={
          isFallback
            ? "Asked if the model fails, refuses or is rate-limited."
            : !usual && (
                <>
                  Runs are rehearsed until you{" "}
                  <Link href="/connections?add=provider" className="link">
                    add a real model
                  </Link>
                  .
                </>
              )
        }
      >
        <Input
          list={listId}
          placeholder={
            isFallback
              ? "None"
              : usual
                ? `Team default (${(medium && usual[`${medium}Model`]) || usual.defaultModel})`
                : "Rehearsal"
          }
          value={model ?? ""}
          onChange={(event) => onModel(event.target.value || undefined)}
        />
      </Labelled>
      <datalist id={listId}>
        {[
          ...providers.flatMap(({ name, defaultModel, probe }) =>
            (probe?.models ?? [defaultModel]).map((listed) => `${name}/${listed}`),
          ),
          REHEARSAL,
        ].map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  );
}

export function ModelTuning({
  settings,
  configure,
}: {
  settings: ModelConfiguration;
  configure: Configure;
}): ReactNode {
  const { temperature, maxTokens, reasoning, fallback } = settings;
  return (
    <Folded
      title="Model settings"
      open={[temperature, maxTokens, reasoning, fallback].some((set) => set !== undefined)}
    >
      <div className="grid grid-cols-2 items-start gap-3">
        <NumberEditor
          label="Temperature"
          hint="From 0, the steadiest, to 2."
          bounds={{ minimum: 0, maximum: 2 }}
          value={temperature}
          onValue={(next) => configure({ temperature: next })}
        />
        <NumberEditor
          label="Length in tokens"
          hint="A longer reply fails the step."
          bounds={{ integer: true, minimum: 1, maximum: 10_000_000 }}
          value={maxTokens}
          onValue={(next) => configure({ maxTokens: next })}
        />
        <Labelled label="Reasoning">
          <Select
            value={reasoning ?? ""}
            options={[
              ["", "The model's default"],
              ["none", "None"],
              ["low", "Low"],
              ["medium", "Medium"],
              ["high", "High"],
            ]}
            onValue={(level) => configure({ reasoning: level || undefined })}
          />
        </Labelled>
        <ModelField isFallback model={fallback} onModel={(model) => configure({ fallback: model })} />
      </div>
    </Folded>
  );
}
