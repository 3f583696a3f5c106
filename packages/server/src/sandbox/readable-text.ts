import { exceedsBytes, LIMITS } from "@slotwork/core/common";
import type { DomNode, FormatCallback, HtmlToTextOptions } from "html-to-text";
import { convert } from "html-to-text";
import { FORMATS, MEANINGFUL_MARKUP } from "./meaningful-markup.ts";

export interface PageText {
  text: string;
  /** The limit at which reading stopped, if it did. */
  cutAt?: string;
}

/** The parser's time grows with the square of the tags that are left open. */
const MOST_TAGS = 40_000;
const MOST_DEPTH = 200;
/** What stands for the elements below that depth. */
const TOO_DEEP = "\uFDD0";

const UNSEEN = [
  ...["head", "title", "script", "style", "noscript", "template", "svg", "iframe", "img", "datalist"],
  // An attribute's selector outranks any of a tag.
  ...["[hidden]", '[style*="display:none" i]', '[style*="display: none" i]'],
  ...['[style*="visibility:hidden" i]', '[style*="visibility: hidden" i]'],
];

function absolute(href: string | undefined, base: string): string | undefined {
  const url = href && !href.startsWith("#") && URL.canParse(href, base) ? new URL(href, base) : undefined;
  return url && /^(https?|mailto|tel):$/.test(url.protocol) ? url.href : undefined;
}

function* descendants(root: DomNode): Generator<DomNode> {
  for (const waiting = [root]; waiting.length > 0; ) {
    const node = waiting.pop() as DomNode;
    yield node;
    for (const child of node.children?.toReversed() ?? []) waiting.push(child);
  }
}

function wordsIn(element: DomNode): string {
  const texts = [...descendants(element)].map(({ type, data }) => (type === "text" ? data : ""));
  return texts.join("").replace(/\s+/g, " ").trim();
}

/** Menus are left out of the text, and their links are added to `menuLinks`. */
function optionsFor(base: string, menuLinks: Set<string>): HtmlToTextOptions {
  const link: FormatCallback = (element, walk, builder) => {
    walk(element.children, builder);
    const address = absolute(element.attribs?.href, base);
    if (address) builder.addInline(` [${address}]`);
  };
  const menu: FormatCallback = (element) => {
    for (const node of descendants(element)) {
      const address = node.name === "a" && absolute(node.attribs?.href, base);
      if (address) menuLinks.add(`${wordsIn(node)} [${address}]`);
    }
  };
  return {
    wordwrap: false,
    limits: { maxDepth: MOST_DEPTH, ellipsis: TOO_DEEP },
    formatters: { link, menu, ...FORMATS },
    selectors: [
      ...UNSEEN.map((selector) => ({ selector, format: "skip" })),
      ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
      ...["tr", "dt", "dd", "caption", "figcaption", "summary", "address", "legend"].map((selector) => ({
        selector,
        format: "block",
        options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
      })),
      ...MEANINGFUL_MARKUP,
      { selector: "a", format: "link" },
      { selector: "nav", format: "menu" },
      { selector: "td", format: "inlineSurround", options: { suffix: "\t" } },
      { selector: "th", format: "inlineSurround", options: { suffix: "\t" } },
    ],
  };
}

/** The text that a reader sees, with each link's whole address after it. The menus' links come last. */
export function readableText(html: string, address: string): PageText {
  const pieces = html.split("<", MOST_TAGS + 1);
  const source = pieces.slice(0, MOST_TAGS).join("<");
  const base = absolute(/<base\s[^<>]{0,200}?href=["']?([^"'\s<>]+)/i.exec(source)?.[1], address) ?? address;
  const menuLinks = new Set<string>();
  const content = convert(source, optionsFor(base, menuLinks));
  const text = menuLinks.size > 0 ? `${content}\n\nNavigation:\n${[...menuLinks].join("\n")}` : content;
  const cutAt =
    pieces.length > MOST_TAGS
      ? `${MOST_TAGS.toLocaleString("en")} tags`
      : text.includes(TOO_DEEP)
        ? `${MOST_DEPTH} levels of tags`
        : undefined;
  // A character takes up to three bytes, and the result must stay within the limit for one text.
  if (exceedsBytes(text, LIMITS.textBytes - 1000))
    return {
      text: text.slice(0, LIMITS.textBytes / 4),
      cutAt: `${(LIMITS.textBytes / 4).toLocaleString("en")} characters`,
    };
  return { text: text.replaceAll(TOO_DEEP, "…"), cutAt };
}
