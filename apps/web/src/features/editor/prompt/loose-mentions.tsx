import { sameWords } from "@slotwork/core/common";
import { newParameterName } from "@slotwork/core/edit";
import { parametersOf } from "@slotwork/core/graph";
import { parseTemplate, printChip, printTemplate } from "@slotwork/core/template";
import type { ReactNode } from "react";
import { useGraphEditor } from "@/features/editor/state/store";

/** `@City` that was never confirmed in the menu, or `{{city}}` from another product's prompt. */
const LOOSE = /(?<![\p{sc=Latin}\d._+-])@(\p{L}[\p{L}\p{M}\p{N}_]*)|\{\{ ?(\p{L}[\p{L}\p{M}\p{N}_]*) ?\}\}/gu;
const MOST_OFFERED = 4;

/** Such text stays text, since it may be meant so. This says that, and offers the chip. */
export function LooseMentions({
  template,
  onTemplate,
}: {
  template: string;
  onTemplate: (template: string) => void;
}): ReactNode {
  const editor = useGraphEditor();
  const segments = parseTemplate(template);
  const loose = new Map(
    segments.flatMap(({ kind, source }) =>
      kind === "text"
        ? [...source.matchAll(LOOSE)].map(([text, typed, pasted]) => [text, typed ?? pasted ?? ""] as const)
        : [],
    ),
  );
  const convert = (text: string, title: string): void => {
    const { document, scopeId } = editor.state;
    const known = parametersOf(document, scopeId).find(
      ({ field }) => sameWords(field.title, title) || field.name === title,
    )?.field;
    const chip = printChip({
      type: "param",
      path: known?.name ?? newParameterName(document, scopeId, title),
      title: known?.title ?? title,
    });
    onTemplate(
      printTemplate(
        segments.map((segment) =>
          segment.kind === "text"
            ? { ...segment, source: segment.source.replace(LOOSE, (found) => (found === text ? chip : found)) }
            : segment,
        ),
      ),
    );
  };
  return [...loose].slice(0, MOST_OFFERED).map(([text, title]) => (
    <p key={text} className="text-muted text-xs">
      {text} is plain text.{" "}
      <button type="button" className="link" onClick={() => convert(text, title)}>
        Make it a parameter
      </button>
    </p>
  ));
}
