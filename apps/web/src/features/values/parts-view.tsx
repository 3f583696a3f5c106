import type { Json, JsonObject } from "@slotwork/core/common";
import { own, pointerKeys, stringifyJson, valuesAt } from "@slotwork/core/common";
import { isFileRef, printTypedText } from "@slotwork/core/parameter";
import type { Part } from "@slotwork/core/template";
import type { Origin } from "@slotwork/core/visibility";
import { describeOrigin } from "@slotwork/core/visibility";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { memo } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { cn, TONES } from "@/ui/cn";
import { Code } from "@/ui/display";
import { FileView } from "./file-view";

/** Markdown's parser slows down on hostile input, so anything longer is shown as it is. */
const LONGEST_MARKDOWN = 50_000;

const COMPONENTS: Components = {
  // Loading an image would tell its host whatever a model put in the address.
  img: ({ src, alt }) => (
    <a href={String(src)} target="_blank" rel="noreferrer nofollow">
      [image: {alt || "link"}]
    </a>
  ),
  a: ({ href, children }) => (
    <a href={href} target="_blank" rel="noreferrer nofollow">
      {children}
    </a>
  ),
};

export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  if (text.length > LONGEST_MARKDOWN) return <Code label="Long text" value={text} />;
  return (
    <div className="prose prose-sm dark:prose-invert wrap-anywhere max-w-none text-ink prose-p:whitespace-pre-line prose-pre:whitespace-pre-wrap">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
});

/** With `plain`, text is shown exactly as it is. */
export function PartsView({ parts, plain }: { parts: readonly Part[]; plain?: boolean }): ReactNode {
  if (parts.every((part) => part.type === "text" && part.text === ""))
    return <p className="text-muted italic">Empty</p>;
  return (
    <div className="flex min-w-0 flex-col gap-2">
      {[...parts.entries()].map(([position, part]) =>
        part.type === "file" ? (
          <FileView key={position} file={part.file} />
        ) : part.type === "json" ? (
          <Code key={position} label="JSON" value={stringifyJson(part.value, 2)} />
        ) : plain ? (
          <p key={position} className="wrap-anywhere whitespace-pre-wrap">
            {part.text}
          </p>
        ) : (
          <Markdown key={position} text={part.text} />
        ),
      )}
    </div>
  );
}

/** Each argument with its value and where it came from. */
export function ArgumentList({
  values,
  origins,
  edits,
  caller,
}: {
  values: JsonObject;
  origins?: Record<string, Origin>;
  /** Said in place of the origin of what a person changed. */
  edits?: Record<string, string>;
  caller: string;
}): ReactNode {
  if (Object.keys(values).length === 0) return <p className="text-muted italic">No arguments</p>;
  const pointers = Object.keys(origins ?? {}).filter((name) => name.startsWith("/") && !Object.hasOwn(values, name));
  const injectedInside = (parent: string): [string, Json][] =>
    pointers
      .filter((pointer) => pointerKeys(pointer)[0] === parent)
      .map((pointer) => {
        const found = valuesAt(values, pointerKeys(pointer)).filter((value) => value !== undefined);
        return [pointer, found.every((value) => equal(value, found[0])) ? (found[0] ?? null) : found];
      });
  return (
    <dl className="divide-y rounded-lg border">
      {Object.entries(values)
        .flatMap((entry) => [entry, ...injectedInside(entry[0])])
        .map(([name, value]) => {
          const [origin, edit] = [own(origins, name), own(edits, name)];
          return (
            <div key={name} className="flex flex-wrap items-baseline gap-x-3 gap-y-1 px-3 py-2">
              <dt className="wrap-anywhere font-mono text-muted text-xs">{name}</dt>
              <dd className="wrap-anywhere min-w-24 flex-1 whitespace-pre-wrap">
                {isFileRef(value) ? (
                  <FileView small file={value} />
                ) : (
                  printTypedText({ type: value === "" ? "json" : "text" }, value)
                )}
              </dd>
              {origin && (
                <dd
                  className={cn(
                    "wrap-anywhere rounded-md px-1.5 py-0.5 text-xs",
                    TONES[edit ? "warn" : origin.from === "caller" ? "neutral" : "accent"],
                  )}
                >
                  {edit ?? describeOrigin(origin, caller)}
                </dd>
              )}
            </div>
          );
        })}
    </dl>
  );
}
