import { withoutUndefined } from "@slotwork/core/common";
import type { ArgumentComparison, ArgumentCondition } from "@slotwork/core/condition";
import type {
  Expectation,
  ExpectationHandlers,
  ExpectationKind,
  ExpectationsByKind,
  GraphDocument,
} from "@slotwork/core/graph";
import {
  EXPECTATIONS_STEP,
  expectationProblem,
  handleExpectation,
  kindOfExpectation,
  MAIN_SCOPE,
  OUTPUT_CHIP,
  routesOf,
  stepTitle,
  toolIdOf,
} from "@slotwork/core/graph";
import { matchesTool } from "@slotwork/core/layer";
import { printChip } from "@slotwork/core/template";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { ConditionEditor } from "@/features/editor/panel/condition-editor";
import { ModelField } from "@/features/editor/panel/model-settings";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { useScope } from "@/features/editor/state/store";
import { ComparisonFields, comparisonOn } from "@/features/values/argument-comparison";
import { ConditionGroup } from "@/features/values/condition-group";
import { useSetAside } from "@/lib/set-aside";
import { useStableKeys } from "@/lib/stable-keys";
import { Button, IconButton } from "@/ui/button";
import { Block } from "@/ui/display";
import { Checkbox, Labelled, Select } from "@/ui/form";
import { Menu } from "@/ui/overlay";
import type { CasePartProps } from "./case-values";
import { useCallableTools } from "./use-callable-tools";

type OnValue = (expectation: Expectation) => void;
type FieldsProps<Kind extends ExpectationKind> = { value: ExpectationsByKind[Kind]; onValue: OnValue };

const routeSteps = ({ nodes }: GraphDocument): GraphDocument["nodes"] => nodes.filter(({ type }) => type === "route");
const firstBranch = (document: GraphDocument, route: string): Expectation => ({
  route,
  took: routesOf(document, MAIN_SCOPE, route)[0] ?? "",
});

const KINDS: Record<ExpectationKind, { title: string; blank: (document: GraphDocument) => Expectation }> = {
  condition: { title: "A value", blank: () => ({ value: printChip(OUTPUT_CHIP), is: "contains" }) },
  calls: { title: "A tool's calls", blank: () => ({ called: "", times: 1 }) },
  branch: { title: "The branch taken", blank: (document) => firstBranch(document, routeSteps(document)[0]?.id ?? "") },
  judge: { title: "A model's verdict", blank: () => ({ judge: "" }) },
};

const TIMES_IN_WORDS = ["Never", "Once", "Twice"];

function CallsFields({ value, onValue }: FieldsProps<"calls">): ReactNode {
  const { document } = useScope();
  const tools = useCallableTools();
  const { called, times, with: condition } = value;
  const named = tools.filter(({ id }) => matchesTool(toolIdOf(document, called), id));
  const fields = named.flatMap((tool) => [...tool.fields, ...tool.nested]);
  const patch = (changed: Partial<typeof value>): void => onValue(withoutUndefined({ ...value, ...changed }));
  const blank = comparisonOn(fields.find(({ type }) => type === "number") ?? fields[0]);
  const conditionFor = useSetAside(condition ? called : undefined, condition);
  const counts = [...new Set([0, 1, 2, 3, 4, 5, times ?? 0])].map(
    (count) => [String(count), TIMES_IN_WORDS[count] ?? `${count} times`] as const,
  );
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <Labelled label="Tool">
          <Select
            value={named.length === 1 ? named[0]?.id : called}
            options={[
              ["", "Choose…"],
              ...tools.map(({ id, title, source }) => [id, source === "graph" ? title : id] as const),
              ...(named.length > 1 ? [called] : []),
            ]}
            onValue={(id) => patch({ called: id })}
          />
        </Labelled>
        <Labelled label="Is called">
          <Select
            value={String(times ?? "")}
            options={[["", "At least once"], ...counts]}
            onValue={(count) => patch({ times: count ? Number(count) : undefined })}
          />
        </Labelled>
      </div>
      {(condition || fields.length > 0) && (
        <Checkbox
          label={times ? "Each time with…" : "With…"}
          checked={condition !== undefined}
          onChecked={(isOn) => patch({ with: isOn ? (conditionFor(called) ?? blank) : undefined })}
        />
      )}
      {condition && (
        <ConditionGroup<ArgumentCondition> value={condition} blank={blank} onValue={(next) => patch({ with: next })}>
          {(part, onPart) => <ComparisonFields fields={fields} value={part as ArgumentComparison} onValue={onPart} />}
        </ConditionGroup>
      )}
    </>
  );
}

function BranchFields({ value: { route, took }, onValue }: FieldsProps<"branch">): ReactNode {
  const { document } = useScope();
  return (
    <div className="grid grid-cols-2 gap-2">
      <Labelled label="Step">
        <Select
          value={route}
          options={routeSteps(document).map((step) => [step.id, stepTitle(step)] as const)}
          onValue={(id) => onValue(firstBranch(document, id))}
        />
      </Labelled>
      <Labelled label="Takes">
        <Select
          value={took}
          options={routesOf(document, MAIN_SCOPE, route)}
          onValue={(label) => onValue({ route, took: label })}
        />
      </Labelled>
    </div>
  );
}

function JudgeFields({ value, onValue }: FieldsProps<"judge">): ReactNode {
  return (
    <>
      <PromptEditor
        label="Question"
        placeholder="Does the reply apologise?"
        hint="The model sees the inputs and the output. Yes passes."
        stepId={EXPECTATIONS_STEP.id}
        value={value.judge}
        onValue={(judge) => onValue({ ...value, judge })}
      />
      <ModelField model={value.model} onModel={(model) => onValue(withoutUndefined({ ...value, model }))} />
    </>
  );
}

const FIELDS: ExpectationHandlers<[OnValue], ReactNode> = {
  condition: (value, onValue) => <ConditionEditor step={EXPECTATIONS_STEP} value={value} onValue={onValue} />,
  calls: (value, onValue) => <CallsFields value={value} onValue={onValue} />,
  branch: (value, onValue) => <BranchFields value={value} onValue={onValue} />,
  judge: (value, onValue) => <JudgeFields value={value} onValue={onValue} />,
};

export function Expectations({ saved: { expect = [] }, change }: CasePartProps): ReactNode {
  const { document } = useScope();
  const keys = useStableKeys(expect.map((expectation) => JSON.stringify(expectation)));
  const set = (next: Expectation[]): void => change(() => ({ expect: next }));
  const kinds = Object.entries(KINDS).filter(([kind]) => kind !== "branch" || routeSteps(document).length > 0);
  return (
    <Block title="Expect">
      {[...expect.entries()].map(([position, expectation]) => (
        <fieldset
          key={keys[position]}
          aria-label={`Expectation ${position + 1}`}
          className="flex min-w-0 flex-col gap-2 rounded-lg border p-3"
        >
          <div className="-my-1 flex items-center justify-between">
            <span className="font-medium text-muted text-xs">{KINDS[kindOfExpectation(expectation)].title}</span>
            <IconButton
              label="Remove the expectation"
              icon={XIcon}
              className="size-6"
              onClick={() => set(expect.toSpliced(position, 1))}
            />
          </div>
          {handleExpectation(FIELDS, expectation, (next) => set(expect.with(position, next)))}
          <p className="text-warn text-xs empty:hidden">{expectationProblem(document, expectation)}</p>
        </fieldset>
      ))}
      <Menu
        items={kinds.map(([, { title, blank }]) => ({
          label: title,
          onSelect: () => set([...expect, blank(document)]),
        }))}
      >
        <Button small className="w-fit">
          <PlusIcon />
          Add an expectation
        </Button>
      </Menu>
    </Block>
  );
}
