import type { Json, JsonObject } from "@slotwork/core/common";
import { filterKeys, own, withoutUndefined } from "@slotwork/core/common";
import type { Case, GraphDocument } from "@slotwork/core/graph";
import { answerField, MAIN_SCOPE, scopeIds, scopeOf, stepTitle, usedParameters } from "@slotwork/core/graph";
import type { Field } from "@slotwork/core/parameter";
import { fieldOf } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { useState } from "react";
import { useScope } from "@/features/editor/state/store";
import { fieldHolding } from "@/features/values/draft";
import { ValueEditor } from "@/features/values/value-editor";
import { useStableKeys } from "@/lib/stable-keys";
import { Block, Folded } from "@/ui/display";
import { Labelled, Select } from "@/ui/form";
import { useCallableTools } from "./use-callable-tools";

export interface CasePartProps {
  saved: Case;
  change: (edit: (now: Case) => Partial<Case>) => void;
}

export function withValue(values: JsonObject | undefined, name: string, value: Json | undefined): JsonObject {
  return withoutUndefined({ ...values, [name]: value }) as JsonObject;
}

/** A field for each of `known`, and for whatever else the case has, or had when it was opened. */
function Values({
  saved,
  change,
  part,
  known,
  hint,
}: CasePartProps & {
  part: "inputs" | "answers";
  known: Field[];
  hint: (name: string) => string | undefined;
}): ReactNode {
  const values = saved[part] ?? {};
  const strays = filterKeys(values, (name) => !known.some((field) => field.name === name));
  const [first] = useState(strays);
  const others = Object.entries({ ...strays, ...first }).map(([name, value]) => fieldHolding(name, value));
  const fields = [...known, ...others];
  // A field keeps the caret while a colleague renames its parameter.
  const keys = useStableKeys(fields.map(({ name }) => name));
  return fields.map((field, position) => (
    <ValueEditor
      key={keys[position]}
      mayBeEmpty
      label={field.title}
      hint={hint(field.name)}
      field={{ ...field, sample: undefined }}
      value={own(values, field.name)}
      onValue={(value) => change((now) => ({ [part]: withValue(now[part], field.name, value) }))}
    />
  ));
}

const parameterFields = (document: GraphDocument): Field[] =>
  usedParameters(document, MAIN_SCOPE).flatMap(({ field, metadata }) =>
    metadata.enabled === false ? [] : { ...field, default: metadata.default },
  );

export function CaseInputs({ saved, change }: CasePartProps): ReactNode {
  const fields = parameterFields(useScope().document);
  const isAnswered = (name: string): boolean =>
    own(saved.answers, name) !== undefined && own(saved.inputs, name) === undefined;
  const [answered] = useState(() => fields.map(({ name }) => name).filter(isAnswered));
  const known = fields.filter(({ name }) => !answered.includes(name));
  const hint = (name: string): string | undefined =>
    fields.some((field) => field.name === name) ? undefined : "It is not among the graph's parameters.";
  return (
    (known.length > 0 || saved.inputs) && (
      <Block title="Inputs">
        <Values saved={saved} change={change} part="inputs" known={known} hint={hint} />
      </Block>
    )
  );
}

export function CaseAnswers({ saved, change }: CasePartProps): ReactNode {
  const { document } = useScope();
  const tools = useCallableTools();
  const [first] = useState(saved.answers ?? {});
  const steps = scopeIds(document).flatMap((scopeId) => scopeOf(document, scopeId).nodes);
  const questions = steps.flatMap((step) =>
    step.type === "ask" ? { ...answerField(step), name: step.id, title: stepTitle(step) } : [],
  );
  const decisions = tools
    .filter(({ id }) => typeof (own(saved.answers, id) ?? own(first, id)) === "string")
    .map(({ id, title }) =>
      fieldOf(id, { title: `Approval of ${title}`, type: "choice", choices: ["approve", "deny"] }),
    );
  const known = [
    ...questions,
    ...parameterFields(document).filter(({ name }) => own(first, name) !== undefined),
    ...decisions,
  ];
  const undecided = tools.filter(({ id }) => own(saved.answers, id) === undefined);
  return (
    (known.length > 0 || tools.length > 0 || saved.answers) && (
      <Folded title="What people answer" open={known.length > 0 || Boolean(saved.answers)}>
        <Values saved={saved} change={change} part="answers" known={known} hint={() => undefined} />
        {undecided.length > 0 && (
          <Labelled label="Deny the calls of" hint="Any other call that needs approval counts as approved.">
            <Select
              acts
              value=""
              options={[["", "Choose a tool…"], ...undecided.map(({ id, title }) => [id, title] as const)]}
              onValue={(id) => change((now) => ({ answers: withValue(now.answers, id, "deny") }))}
            />
          </Labelled>
        )}
      </Folded>
    )
  );
}
