import type { Json } from "@slotwork/core/common";
import { isObject } from "@slotwork/core/common";
import { printArgumentFor, printArgumentText, readArgumentText, withNewSegments } from "@slotwork/core/edit";
import type { Field } from "@slotwork/core/parameter";
import { spellingAsRead } from "@slotwork/core/parameter";
import { chipsIn, templateExcerpt } from "@slotwork/core/template";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useState } from "react";
import { PromptEditor } from "@/features/editor/prompt/prompt-editor";
import { typeTitle } from "@/features/values/parameter-looks";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";

interface ArgumentEditorProps {
  stepId: string;
  field: Field;
  value: Json | undefined;
  onValue: (value: Json | undefined) => void;
  isPath?: boolean;
  /** With no label and no word on its type. */
  bare?: boolean;
  warning?: string;
  /** Set while the value is text that spells this JSON. It stays text until someone says otherwise. */
  spelledJson?: Json;
}

/** A JSON field takes any type, so it says which it has read where the text may have been meant otherwise. */
function typeAsRead(text: string, value: Json | undefined): string | undefined {
  if (typeof value === "string")
    return /^\s*[[{]/.test(templateExcerpt(text)) ? "This is not JSON, so it is text" : undefined;
  if (value === undefined || isObject(value) || Array.isArray(value)) return undefined;
  const type = value === null ? "JSON's null" : typeof value === "boolean" ? "Yes or no" : "A number";
  return `${type}. For text, put it in quotes`;
}

export function ArgumentEditor({
  stepId,
  field,
  value,
  onValue,
  isPath,
  bare,
  warning,
  spelledJson,
}: ArgumentEditorProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: Json | undefined }>();
  const printed = spelledJson === undefined ? printArgumentFor(field, value) : printArgumentText(value);
  const shown = typed && equal(typed.value, value) ? typed.text : printed;
  const type = (given: string): void => {
    const text = isPath ? withNewSegments(shown, given) : given;
    const next = spelledJson === undefined ? readArgumentText(field, text) : text || undefined;
    setTyped({ text, value: next });
    onValue(next);
  };
  const asRead = spellingAsRead(field, shown, value);
  const hint = [
    field.description,
    field.choices ? `One of: ${field.choices.join(", ")}` : !bare && typeTitle(field),
    asRead && `Read as ${asRead}`,
    field.type === "json" && spelledJson === undefined && typeAsRead(shown, value),
    typeof value === "object" &&
      shown.includes('"{{') &&
      chipsIn(shown).length > 0 &&
      "A chip that is alone in quotes keeps its value's type",
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      <PromptEditor
        label={field.title}
        hint={hint}
        stepId={stepId}
        placeholder="A value, or @"
        isPath={isPath}
        bare={bare}
        wants="value"
        value={shown}
        onValue={type}
      />
      {warning && (
        <Notice tone="warn">
          <p>{warning}</p>
          {spelledJson !== undefined && (
            <Button small className="mt-2" onClick={() => onValue(spelledJson)}>
              Make it a JSON body
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}
