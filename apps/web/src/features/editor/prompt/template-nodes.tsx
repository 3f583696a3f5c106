import { chipsIn, parseTemplate } from "@slotwork/core/template";
import { type JSONContent, Node } from "@tiptap/core";
import type { Fragment } from "@tiptap/pm/model";
import { NodeViewWrapper, type ReactNodeViewProps, ReactNodeViewRenderer } from "@tiptap/react";
import type { ReactNode } from "react";
import { ChipView } from "./chip-view";

function ChipNodeView({ node }: ReactNodeViewProps): ReactNode {
  const [chip] = chipsIn(node.attrs.source);
  return (
    <NodeViewWrapper as="span" data-chip className="cursor-pointer">
      {chip && <ChipView chip={chip} />}
    </NodeViewWrapper>
  );
}

/** A chip holds its own source, so that what is stored stays exactly as it was written. */
export const ChipNode = Node.create({
  name: "chip",
  group: "inline",
  inline: true,
  atom: true,
  addAttributes: () => ({ source: { default: "", rendered: false } }),
  renderHTML: ({ node }) => ["span", {}, node.attrs.source],
  addNodeView: () => ReactNodeViewRenderer(ChipNodeView),
});

/** Each line is a paragraph. */
export function contentOfTemplate(template: string): JSONContent {
  const lines: JSONContent[][] = [[]];
  for (const { kind, source } of parseTemplate(template)) {
    if (kind === "chip") lines.at(-1)?.push({ type: "chip", attrs: { source } });
    for (const [index, text] of kind === "text" ? source.split("\n").entries() : []) {
      if (index > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ type: "text", text });
    }
  }
  return { type: "doc", content: lines.map((content) => ({ type: "paragraph", content })) };
}

export function templateOfContent(content: Fragment): string {
  return content.textBetween(0, content.size, "\n", (leaf) => leaf.attrs.source);
}
