// Markup that changes what a text says. Without it, 10<sup>2</sup> would read as 102, and a struck price as a second one.

import type { DomNode, FormatCallback, SelectorDefinition } from "html-to-text";

const elementsIn = ({ children }: DomNode): DomNode[] => children.filter(({ type }) => type === "tag");

/** MathML's two parts, with a sign between them. */
const joinedBy =
  (sign: string): FormatCallback =>
  (element, walk, builder) => {
    for (const [index, part] of elementsIn(element).entries()) {
      builder.addInline(index === 0 ? "(" : `${sign}(`);
      walk([part], builder);
      builder.addInline(")");
    }
  };

export const FORMATS: Record<string, FormatCallback> = {
  fraction: joinedBy("/"),
  power: joinedBy("^"),
  index: joinedBy("_"),
  input({ attribs: { type = "", value, checked } = {} }, _walk, builder) {
    if (/^(checkbox|radio)$/i.test(type)) builder.addInline(checked === undefined ? "[ ] " : "[x] ");
    else if (value && !/^(hidden|password)$/i.test(type)) builder.addInline(`[${value}]`);
  },
  select(element, walk, builder) {
    const options = elementsIn(element).flatMap((child) => (child.name === "optgroup" ? elementsIn(child) : child));
    const chosen = options.filter(({ attribs }) => attribs?.selected !== undefined);
    for (const option of chosen.length > 0 ? chosen : options.slice(0, 1)) {
      builder.addInline("[");
      walk(option.children, builder);
      builder.addInline("]");
    }
  },
};

const around = (selectors: string[], prefix: string, suffix: string): SelectorDefinition[] =>
  selectors.map((selector) => ({ selector, format: "inlineSurround", options: { prefix, suffix } }));

export const MEANINGFUL_MARKUP: SelectorDefinition[] = [
  ...around(["sup"], "^(", ")"),
  ...around(["sub"], "_(", ")"),
  ...around(["del", "s", "strike"], "~~", "~~"),
  ...around(["msqrt"], "√(", ")"),
  ...Object.entries({
    mfrac: "fraction",
    msup: "power",
    msub: "index",
    input: "input",
    select: "select",
    annotation: "skip",
  }).map(([selector, format]) => ({ selector, format })),
];
