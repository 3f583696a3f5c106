import type { JsonObject } from "@slotwork/core/common";
import { jsonObjectSchema, parseJson, parseWith, stringifyJson, withoutUndefined } from "@slotwork/core/common";
import type { Medium } from "@slotwork/core/connection";
import { isProviderKind, MEDIA, REHEARSAL } from "@slotwork/core/connection";
import { edgeKey, labelRoute, retypeStep } from "@slotwork/core/edit";
import type { Step, StepHandlers, StepType } from "@slotwork/core/graph";
import {
  answerField,
  handleStep,
  OTHERWISE_ROUTE,
  STEP_KINDS,
  STEP_TYPES,
  stepsById,
  stepTitle,
} from "@slotwork/core/graph";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useId } from "react";
import { toast } from "sonner";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useEditorState, useGraphEditor, useScope } from "@/features/editor/state/store";
import { api } from "@/lib/api";
import { useSetAside } from "@/lib/set-aside";
import { Block, Code, Folded } from "@/ui/display";
import { CommitInput, Input, Labelled, ParsedText, Select } from "@/ui/form";
import { Link } from "@/ui/link";
import { CallSettings } from "./call-settings";
import type { Configure, SettingsProps } from "./configure";
import { MetadataFields } from "./parameter-settings";

function ModelField({
  model,
  medium,
  configure,
}: {
  model: string | undefined;
  medium?: Medium;
  configure: Configure;
}): ReactNode {
  const providers = (useQuery(api.connections.list.queryOptions()).data ?? []).filter(({ kind }) =>
    isProviderKind(kind),
  );
  const usual = providers.find(({ isDefault }) => isDefault);
  const listId = useId();
  return (
    <>
      <Labelled
        label="Model"
        hint={
          !usual && (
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
            usual ? `Team default (${(medium && usual[`${medium}Model`]) || usual.defaultModel})` : "Rehearsal"
          }
          value={model ?? ""}
          onChange={(event) => configure({ model: event.target.value || undefined })}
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

function parseSchema(text: string): JsonObject | undefined {
  return text.trim() === "" ? undefined : parseWith(jsonObjectSchema, parseJson(text));
}

function GenerateSettings({ step, configure }: SettingsProps<"generate">): ReactNode {
  const keptAs = useEditorState(({ id, scopeId }) => `schema ${id} ${scopeId} ${step.id}`);
  const { model, system, output = { type: "text" } } = step.configuration;
  const outputFor = useSetAside(output.type, output);
  const chooseOutput = (type: typeof output.type): void => {
    const next = outputFor(type) ?? { type };
    const dropped = Object.keys(output).filter((key) => key !== "type");
    if (dropped.length > 0)
      toast(`Its ${dropped.join(" and ")} was for the other output. Choose that again, or undo, to get it back.`);
    configure({ output: type === "text" ? undefined : next });
  };
  return (
    <>
      <div className="grid grid-cols-[3fr_2fr] items-start gap-3">
        <ModelField model={model} medium={MEDIA.find((medium) => medium === output.type)} configure={configure} />
        <Labelled label="Output">
          <Select
            value={output.type}
            options={[
              ["text", "Text"],
              ["json", "JSON"],
              ["image", "An image"],
              ["speech", "Speech"],
            ]}
            onValue={chooseOutput}
          />
        </Labelled>
      </div>
      {output.type === "json" && (
        <ParsedText
          code
          label="JSON Schema"
          keptAs={keptAs}
          hint="Optional. The reply is checked against it."
          value={output.schema}
          print={(schema) => stringifyJson(schema, 2)}
          parse={parseSchema}
          onValue={(schema) => configure({ output: withoutUndefined({ ...output, schema }) })}
        />
      )}
      {output.type === "speech" && (
        <Labelled label="Voice">
          <Input
            placeholder="The provider's default"
            value={output.voice ?? ""}
            onChange={(event) =>
              configure({ output: withoutUndefined({ ...output, voice: event.target.value || undefined }) })
            }
          />
        </Labelled>
      )}
      <Folded title="System prompt" open={Boolean(system)}>
        <PromptEditor
          label="System prompt"
          stepId={step.id}
          value={system ?? ""}
          onValue={(text) => configure({ system: text || undefined })}
        />
      </Folded>
    </>
  );
}

function RouteSettings({ step, configure }: SettingsProps<"route">): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId, scope } = useScope();
  const { by = "match", model } = step.configuration;
  return (
    <>
      <Labelled label="The branch is chosen by">
        <Select
          value={by}
          options={[
            ["match", "Matching the text"],
            ["model", "A model"],
          ]}
          onValue={(chosen) => configure({ by: chosen })}
        />
      </Labelled>
      {by === "model" && <ModelField model={model} configure={configure} />}
      <p className="text-muted text-xs">
        For a new branch, add a step while this one is selected, or drag from its right dot to a step.
      </p>
      {scope.edges.map(
        (edge, index) =>
          edge.from === step.id && (
            <Labelled
              key={edgeKey(edge)}
              label={`Go to ${stepTitle(stepsById(document, scopeId).get(edge.to) as Step)} on`}
              hint={edge.route === OTHERWISE_ROUTE && "* takes whatever no other branch does."}
            >
              <CommitInput
                value={edge.route ?? ""}
                onCommit={(route) =>
                  editor.edit((current) => labelRoute(current, scopeId, index, route || OTHERWISE_ROUTE))
                }
              />
            </Labelled>
          ),
      )}
    </>
  );
}

function PlanSettings({ step, configure }: SettingsProps<"plan">): ReactNode {
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <ModelField model={step.configuration.model} configure={configure} />
      <Labelled label="Tasks run">
        <Select
          value={step.configuration.strategy ?? "parallel"}
          options={[
            ["parallel", "All at once"],
            ["sequential", "In order"],
            ["adaptive", "Replanning after each"],
          ]}
          onValue={(strategy) => configure({ strategy })}
        />
      </Labelled>
    </div>
  );
}

function AskSettings({ step, configure }: SettingsProps<"ask">): ReactNode {
  return (
    <Block title="The answer">
      <MetadataFields
        field={answerField(step)}
        metadata={step.configuration.answer ?? {}}
        defaultHint="Stands in for an answer that is left empty."
        onPatch={(patch) => configure({ answer: withoutUndefined({ ...step.configuration.answer, ...patch }) })}
      />
    </Block>
  );
}

function PlaceholderSettings({ step }: SettingsProps<"placeholder">): ReactNode {
  const editor = useGraphEditor();
  return (
    <>
      <Labelled label="Turn it into" hint={step.configuration.reason}>
        <Select
          acts
          value=""
          options={[["", "Choose…"], ...STEP_TYPES.map((type) => [type, STEP_KINDS[type].title] as const)]}
          onValue={(type) =>
            editor.edit((document, scopeId) => retypeStep(document, scopeId, step.id, type as StepType))
          }
        />
      </Labelled>
      <Folded title="Its original data">
        <Code label="Original data" value={step.configuration.original} />
      </Folded>
    </>
  );
}

const SETTINGS: StepHandlers<[Configure], ReactNode> = {
  compose: () => null,
  generate: (step, configure) => <GenerateSettings step={step} configure={configure} />,
  plan: (step, configure) => <PlanSettings step={step} configure={configure} />,
  ask: (step, configure) => <AskSettings step={step} configure={configure} />,
  call: (step, configure) => <CallSettings step={step} configure={configure} />,
  route: (step, configure) => <RouteSettings step={step} configure={configure} />,
  placeholder: (step, configure) => <PlaceholderSettings step={step} configure={configure} />,
};

/** What a step has beside its prompt. */
export function StepSettings({ step, configure }: SettingsProps<StepType>): ReactNode {
  return handleStep(SETTINGS, step, configure);
}
