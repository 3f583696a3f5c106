import type { JsonObject } from "@slotwork/core/common";
import {
  jsonObjectSchema,
  parseJson,
  parseWith,
  stringifyJson,
  uniqueName,
  withoutUndefined,
} from "@slotwork/core/common";
import { configureStep, renameFieldInChips } from "@slotwork/core/edit";
import { printLines, readLines } from "@slotwork/core/parameter";
import type { FieldRow, FieldType } from "@slotwork/core/schema";
import { allowsOtherFields, blankRow, rowsOfSchema, schemaOfRows } from "@slotwork/core/schema";
import type { FieldPath } from "@slotwork/core/template";
import { PlusIcon, XIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { useKept } from "@/lib/kept";
import { useSetAside } from "@/lib/set-aside";
import { useStableKeys } from "@/lib/stable-keys";
import { Button, IconButton } from "@/ui/button";
import { Block, Segments } from "@/ui/display";
import { Checkbox, Input, ParsedText, Select } from "@/ui/form";
import { FieldName } from "./field-name";

const TYPE_TITLES: Record<FieldType, string> = {
  text: "Text",
  number: "Number",
  integer: "Whole number",
  boolean: "Yes or no",
  date: "Date",
  choice: "Choice",
  group: "Group of fields",
};

interface Rename {
  field: FieldPath;
  name: string;
}

interface RowProps {
  row: FieldRow;
  names: string[];
  parent: FieldPath;
  onRow: (row: FieldRow | undefined, rename?: Rename) => void;
}

function Row({ row, names, parent, onRow }: RowProps): ReactNode {
  const { name, type, list, required, description, choices, fields } = row;
  const patch = (changed: Partial<FieldRow>, rename?: Rename): void => onRow({ ...row, ...changed }, rename);
  const settingsFor = useSetAside(type, { choices, fields });
  const retype = (next: FieldType): void => {
    if (type === "choice" || fields.length > 0)
      toast(`Its ${type === "choice" ? "choices" : "fields"} were for the other type. Undo brings them back.`);
    patch({ type: next, choices: ["option"], ...settingsFor(next) });
  };
  return (
    <fieldset aria-label={`Field ${name}`} className="flex min-w-0 flex-col gap-2 rounded-lg border p-2">
      <div className="grid grid-cols-[1fr_1fr_auto] items-center gap-2">
        <FieldName
          name={name}
          names={names}
          onName={(next) => patch({ name: next }, { field: [...parent, name], name: next })}
        />
        <Select
          aria-label="Field type"
          value={type}
          options={Object.entries(TYPE_TITLES) as [FieldType, string][]}
          onValue={retype}
        />
        <IconButton label={`Remove ${name}`} icon={XIcon} onClick={() => onRow(undefined)} />
      </div>
      <div className="flex items-center gap-3">
        <Input
          aria-label="Field description"
          placeholder="Description"
          value={description}
          onChange={({ target }) => patch({ description: target.value })}
        />
        <Checkbox label="List" checked={list} onChecked={(next) => patch({ list: next })} />
        <Checkbox label="Required" checked={required} onChecked={(next) => patch({ required: next })} />
      </div>
      {type === "choice" && (
        <ParsedText
          label={`Choices of ${name}`}
          hint="One on each line."
          value={choices}
          print={printLines}
          parse={(text) => readChoices(text, choices)}
          onValue={(next) => patch({ choices: next })}
        />
      )}
      {type === "group" && (
        <Rows
          rows={fields}
          parent={[...parent, name, ...(list ? [0] : [])]}
          onRows={(next, rename) => patch({ fields: next }, rename)}
        />
      )}
    </fieldset>
  );
}

function readChoices(text: string, before: string[]): string[] {
  const choices = [...new Set(readLines(text, before, String))];
  if (choices.length === 0) throw new Error("Give at least one choice.");
  return choices;
}

function Rows({
  rows,
  parent,
  onRows,
}: {
  rows: FieldRow[];
  parent: FieldPath;
  onRows: (rows: FieldRow[], rename?: Rename) => void;
}): ReactNode {
  const names = rows.map(({ name }) => name);
  const keys = useStableKeys(
    names,
    rows.map(({ name: _name, ...content }) => content),
  );
  const group = parent.findLast((key) => typeof key === "string");
  return (
    <>
      {[...rows.entries()].map(([position, row]) => (
        <Row
          key={keys[position]}
          row={row}
          names={names}
          parent={parent}
          onRow={(next, rename) => onRows(rows.toSpliced(position, 1, ...(next ? [next] : [])), rename)}
        />
      ))}
      <Button
        small
        variant="ghost"
        className="self-start"
        onClick={() => onRows([...rows, blankRow(uniqueName("field", (name) => names.includes(name)))])}
      >
        <PlusIcon />
        {group ? `Add a field to ${group}` : "Add a field"}
      </Button>
    </>
  );
}

function parseSchema(text: string): JsonObject | undefined {
  return text.trim() === "" ? undefined : parseWith(jsonObjectSchema, parseJson(text));
}

/** The fields of a model's JSON reply: as a table, or as the schema itself. */
export function OutputFields({ stepId, schema }: { stepId: string; schema: JsonObject | undefined }): ReactNode {
  const editor = useGraphEditor();
  const keptAs = useEditorState(({ id, scopeId }) => `schema ${id} ${scopeId} ${stepId}`);
  const [unread] = useKept(keptAs);
  const rows = rowsOfSchema(schema);
  const [wanted, setWanted] = useState(rows && !unread ? "table" : "schema");
  const view = rows && !unread ? wanted : "schema";
  const save = (next: JsonObject | undefined, rename?: Rename): void =>
    editor.edit(
      (document, scopeId) => {
        const chipped = rename
          ? renameFieldInChips(document, { scopeId, stepId, field: rename.field }, rename.name)
          : document;
        return configureStep(chipped, scopeId, stepId, {
          output: withoutUndefined({ type: "json" as const, schema: next }),
        });
      },
      rename ? undefined : `${stepId} output`,
    );
  return (
    <Block
      title="Its fields"
      aside={
        rows &&
        !unread && (
          <Segments
            label="View"
            value={view}
            options={[
              ["table", "Table"],
              ["schema", "Schema"],
            ]}
            onValue={setWanted}
          />
        )
      }
    >
      {view === "table" && rows ? (
        <Rows
          rows={rows}
          parent={[]}
          onRows={(next, rename) =>
            save(next.length > 0 ? schemaOfRows(next, { isOpen: allowsOtherFields(schema) }) : undefined, rename)
          }
        />
      ) : (
        <ParsedText
          code
          label="JSON Schema"
          keptAs={keptAs}
          hint={`The reply is checked against it.${rows ? "" : " It says more than the table of fields can."}`}
          value={schema}
          print={(value) => stringifyJson(value, 2)}
          parse={parseSchema}
          onValue={save}
        />
      )}
    </Block>
  );
}
