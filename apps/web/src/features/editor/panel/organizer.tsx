import { removeParameter } from "@slotwork/core/edit";
import type { Parameter, Step } from "@slotwork/core/graph";
import { formsOf, MAIN_SCOPE, parametersOf, stepsById, stepTitle } from "@slotwork/core/graph";
import { AtSignIcon, EyeOffIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useEditorState, useGraphEditor, useScope } from "@/features/editor/state/store";
import { typeTitle } from "@/features/values/parameter-looks";
import { ValuesForm } from "@/features/values/values-form";
import { Badge, Block, Folded } from "@/ui/display";
import { Empty } from "@/ui/page";
import { AssetList } from "./assets";
import { OrganizerRow } from "./organizer-row";
import { ParameterSettings } from "./parameter-settings";

function ParameterRow({ parameter: { field, metadata, usedIn } }: { parameter: Parameter }): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId } = useScope();
  const isOpen = useEditorState((state) => state.parameter === field.name);
  const summary = (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1 pl-9 text-muted text-xs">
      {usedIn.length > 0 ? (
        <>
          Used in{" "}
          {usedIn.map((id) => (
            <button key={id} type="button" className="link" onClick={() => editor.show(scopeId, id)}>
              {stepTitle(stepsById(document, scopeId).get(id) as Step)}
            </button>
          ))}
        </>
      ) : (
        <>
          <Badge tone="warn">Unused</Badge>
          <button
            type="button"
            className="link"
            onClick={() => editor.edit((current) => removeParameter(current, scopeId, field.name))}
          >
            Delete
          </button>
        </>
      )}
    </div>
  );
  return (
    <OrganizerRow
      chipType="param"
      title={field.title}
      note={
        <>
          {metadata.enabled === false && <Badge icon={EyeOffIcon}>Hidden</Badge>}
          {typeTitle(field)}
        </>
      }
      summary={summary}
      isOpen={isOpen}
      onToggle={() => editor.set({ parameter: isOpen ? undefined : field.name })}
    >
      <ParameterSettings name={field.name} />
    </OrganizerRow>
  );
}

function FormPreviews(): ReactNode {
  const { document, scopeId } = useScope();
  const forms = formsOf(document, scopeId);
  if (forms.length === 0) return <p className="text-muted">A run asks for no parameter.</p>;
  return forms.map(({ step, fields }) => (
    <div key={step.id} className="flex flex-col gap-3 rounded-xl bg-sunken p-3">
      <p className="eyebrow">Before {stepTitle(step)}</p>
      <ValuesForm key={JSON.stringify(fields)} fields={fields} action="Continue" />
    </div>
  ));
}

/** The open scope's parameters and assets. */
export function Organizer(): ReactNode {
  const { document, scopeId } = useScope();
  const parameters = parametersOf(document, scopeId);
  const rowKeys = useEditorState((state) => state.rowKeys);
  const names = new Set(parameters.map(({ field }) => field.name));
  const keyOf = (name: string): string => {
    const former = rowKeys.get(name) ?? name;
    return names.has(former) ? name : former;
  };
  return (
    <>
      <Block title={scopeId === MAIN_SCOPE ? "Parameters" : "Parameters of this subgraph"}>
        {parameters.map((parameter) => (
          <ParameterRow key={keyOf(parameter.field.name)} parameter={parameter} />
        ))}
        {parameters.length === 0 && (
          <Empty icon={AtSignIcon} title="No parameters yet">
            Type @ and a name in any prompt.
          </Empty>
        )}
      </Block>
      <AssetList />
      <Folded open title="The forms that a run will show">
        <FormPreviews />
      </Folded>
    </>
  );
}
