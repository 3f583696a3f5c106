import { counted } from "@slotwork/core/common";
import type { DeclarationFormat, DeclarationPreview, DeclareOptions } from "@slotwork/core/declaration";
import { DECLARATION_FORMATS } from "@slotwork/core/declaration";
import type { ReactNode } from "react";
import { Code, Notice } from "@/ui/display";
import { Select } from "@/ui/form";

const FORMAT_TITLES: Record<DeclarationFormat, string> = {
  openai: "OpenAI Chat",
  "openai-responses": "OpenAI Responses",
  anthropic: "Anthropic",
  gemini: "Gemini",
  mcp: "MCP",
};
const HAS_STRICT_MODE: DeclarationFormat[] = ["openai", "openai-responses", "anthropic"];

export function FormatSelect({
  value,
  onValue,
}: {
  value: DeclareOptions;
  onValue: (options: DeclareOptions) => void;
}): ReactNode {
  const options = DECLARATION_FORMATS.flatMap((format): [string, string][] => [
    [format, FORMAT_TITLES[format]],
    ...(HAS_STRICT_MODE.includes(format)
      ? [[`${format} strict`, `${FORMAT_TITLES[format]}, strict`] as [string, string]]
      : []),
  ]);
  const choose = (chosen: string): void =>
    onValue({ format: chosen.split(" ")[0] as DeclarationFormat, strict: chosen.endsWith(" strict") });
  return (
    <Select
      aria-label="Provider"
      value={value.strict ? `${value.format} strict` : value.format}
      options={options}
      onValue={choose}
    />
  );
}

export function DeclarationView({
  preview: { declaration, notes, bytes, savedBytes },
}: {
  preview: DeclarationPreview;
}): ReactNode {
  return (
    <>
      {notes.map((note) => (
        <Notice key={note} tone="warn">
          {note}
        </Notice>
      ))}
      {declaration && (
        <>
          <Code label="Declaration" value={declaration} />
          <p className="text-muted text-xs">
            {counted(bytes, "byte")}
            {savedBytes > 0 && `. Hiding saves ${counted(savedBytes, "byte")} on each request`}.
          </p>
        </>
      )}
    </>
  );
}
