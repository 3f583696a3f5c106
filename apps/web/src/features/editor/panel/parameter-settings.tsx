import { truncate } from "@slotwork/core/common";
import { configureParameter, placesNaming, renameParameter, retypeMetadata } from "@slotwork/core/edit";
import { MAIN_SCOPE, parametersOf } from "@slotwork/core/graph";
import type { Field, ParameterMetadata, ParameterType } from "@slotwork/core/parameter";
import { PARAMETER_TYPES, printLines, readLines } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { useGraphEditor, useScope } from "@/features/editor/state/store";
import { PARAMETER_LOOKS } from "@/features/values/parameter-looks";
import { NumberEditor, ValueEditor } from "@/features/values/value-editor";
import { useSetAside } from "@/lib/set-aside";
import { Checkbox, CommitInput, Labelled, ParsedText, Select, Textarea } from "@/ui/form";

/** What a parameter and an Ask User step's answer have in common. */
export function MetadataFields({
  field,
  metadata,
  defaultHint,
  onPatch,
}: {
  field: Field;
  metadata: ParameterMetadata;
  defaultHint: string;
  onPatch: (patch: ParameterMetadata) => void;
}): ReactNode {
  const bare = { ...field, sample: undefined };
  const kindOf = (type: ParameterType, isList = false): string => `${field.name} ${type} ${isList}`;
  const earlierFor = useSetAside(kindOf(field.type, field.list), metadata);
  const retype = (type: ParameterType, isList = field.list ?? false): void => {
    // A value can change on its way to another type and back. If it has not been edited since, it is as it first was.
    const earlier = earlierFor(kindOf(type, isList));
    const asNow = (settings: ParameterMetadata): ParameterMetadata =>
      retypeMetadata(settings, field.type, field.list ?? false);
    const isUnedited = earlier && equal(asNow(earlier), asNow(metadata));
    const patch = retypeMetadata(isUnedited ? earlier : metadata, type, isList);
    const dropped = (["default", "sample", "minimum", "maximum"] as const).filter(
      (key) => metadata[key] !== undefined && patch[key] === undefined,
    );
    if (dropped.length > 0) toast(`The new type cannot hold its ${dropped.join(" or its ")}. Undo brings that back.`);
    onPatch(patch);
  };
  return (
    <>
      <Labelled label="Type">
        <Select
          value={field.type}
          options={PARAMETER_TYPES.map((type) => [type, PARAMETER_LOOKS[type].title] as const)}
          onValue={(type) => retype(type)}
        />
      </Labelled>
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        <Checkbox
          label="A list of them"
          checked={field.list ?? false}
          onChecked={(isList) => retype(field.type, isList)}
        />
        {field.type === "number" && (
          <Checkbox
            label="Whole numbers only"
            checked={field.integer ?? false}
            onChecked={(integer) => onPatch({ integer: integer || undefined })}
          />
        )}
      </div>
      {field.type === "number" && (
        <div className="grid grid-cols-2 items-start gap-3">
          <NumberEditor label="At least" value={metadata.minimum} onValue={(minimum) => onPatch({ minimum })} />
          <NumberEditor label="At most" value={metadata.maximum} onValue={(maximum) => onPatch({ maximum })} />
        </div>
      )}
      {(field.type === "file" || field.type === "any" || metadata.read) && (
        <Labelled label="A model gets a document">
          <Select
            value={metadata.read ?? ""}
            options={[
              ["", "As it is if it can, or else as text"],
              ["text", "Always as its text"],
              ["native", "Only as it is"],
            ]}
            onValue={(read) => onPatch({ read: read || undefined })}
          />
        </Labelled>
      )}
      {field.type === "choice" && (
        <ParsedText
          label="Choices"
          hint="One on each line."
          value={metadata.choices ?? []}
          print={printLines}
          parse={(text) => [...new Set(readLines(text, metadata.choices ?? [], String))]}
          onValue={(choices) => onPatch({ choices })}
        />
      )}
      <Labelled label="Description">
        <Textarea
          value={metadata.description ?? ""}
          onChange={(event) => onPatch({ description: event.target.value || undefined })}
        />
      </Labelled>
      <ValueEditor
        label="Sample"
        hint="The form's placeholder, and the value in trial runs."
        field={bare}
        value={metadata.sample}
        onValue={(sample) => onPatch({ sample })}
      />
      <ValueEditor
        mayBeEmpty
        label="Default"
        hint={defaultHint}
        field={bare}
        value={metadata.default}
        onValue={(value) => onPatch({ default: value })}
      />
      <Checkbox
        label="Required"
        checked={field.required}
        onChecked={(required) => onPatch({ required: required ? undefined : false })}
      />
    </>
  );
}

export function ParameterSettings({ name }: { name: string }): ReactNode {
  const editor = useGraphEditor();
  const { document, scopeId } = useScope();
  const parameter = parametersOf(document, scopeId).find(({ field }) => field.name === name);
  if (!parameter) return null;
  const { field, metadata } = parameter;
  const onPatch = (patch: ParameterMetadata): void =>
    editor.edit((current) => configureParameter(current, scopeId, name, patch), `${name} ${Object.keys(patch)}`);
  const rename = (wanted: string): void => {
    const [before, to] = [editor.state.document, wanted.normalize("NFC")];
    editor.edit((current) => renameParameter(current, scopeId, name, to, editor.state));
    if (editor.state.document === before) return;
    if (editor.state.parameter === name) editor.set({ parameter: to });
    const places = placesNaming(before, scopeId, to);
    if (places.length > 0)
      toast.warning(
        `"${to}" was already named in ${truncate(places.join(", "), 300)}. There it now means "${field.title}". Undo takes that back.`,
        { duration: 30_000 },
      );
  };
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Labelled label="Title">
          <CommitInput value={field.title} onCommit={(title) => title && onPatch({ title })} />
        </Labelled>
        <Labelled label="Name">
          <CommitInput
            className="font-mono sm:text-xs"
            title="What models, layers and programs call it"
            value={name}
            onCommit={rename}
          />
        </Labelled>
      </div>
      {field.formerNames && (
        <ParsedText
          label="Former names"
          hint="Rules, callers and headings that use one still find this parameter."
          value={field.formerNames}
          print={printLines}
          parse={(text) => readLines(text, [], String).filter(Boolean)}
          onValue={(formerNames) => onPatch({ formerNames: formerNames.length > 0 ? formerNames : undefined })}
        />
      )}
      <MetadataFields
        field={field}
        metadata={metadata}
        defaultHint="With a default, it is never asked for."
        onPatch={onPatch}
      />
      {(scopeId !== MAIN_SCOPE || metadata.enabled === false) && (
        <Checkbox
          label="The model sees it"
          checked={metadata.enabled !== false}
          onChecked={(enabled) => onPatch({ enabled: enabled ? undefined : false })}
        />
      )}
    </>
  );
}
