import { truncate } from "@slotwork/core/common";
import { compile } from "html-to-text";

/** The parser's time grows with the square of the tags that are left open. */
const MOST_TAGS = 40_000;

const SKIPPED = [
  "script",
  "style",
  "nav",
  "footer",
  "aside",
  "form",
  "noscript",
  "svg",
  "img",
  "iframe",
  "template",
  "head",
];

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  selectors: [
    ...SKIPPED.map((selector) => ({ selector, format: "skip" })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: "a", options: { ignoreHref: true } },
    { selector: "tr", format: "block" },
    { selector: "td", format: "inlineSurround", options: { suffix: "\t" } },
    { selector: "th", format: "inlineSurround", options: { suffix: "\t" } },
  ],
});

export function readableText(html: string, maxCharacters: number): string {
  return truncate(convert(html.split("<", MOST_TAGS).join("<")), maxCharacters);
}
