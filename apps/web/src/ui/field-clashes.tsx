import type { Json } from "@slotwork/core/common";
import { formatPath, isObject, stringifyJson } from "@slotwork/core/common";
import type { ReactNode } from "react";
import { describePath } from "@/lib/field-path";
import { Button } from "./button";
import { Block, Code } from "./display";
import { holdsForm } from "./holds";
import type { MergedDraft } from "./use-merged-draft";

export function ClashChoice({
  question,
  theirs,
  mine,
  onChoose,
  children,
}: {
  question: string;
  theirs: unknown;
  mine: unknown;
  onChoose: (choice: "mine" | "theirs") => void;
  /** Another way out. */
  children?: ReactNode;
}): ReactNode {
  const side = (title: string, label: string, choice: "mine" | "theirs", value: unknown): ReactNode => (
    <Block
      title={title}
      aside={
        <Button small onClick={() => onChoose(choice)}>
          {label}
        </Button>
      }
    >
      <Code label={title} value={value} />
    </Block>
  );
  return (
    <section aria-label="Clash" className="flex flex-col gap-3 rounded-lg bg-warn/10 p-4" {...holdsForm("clash")}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p role="alert" className="wrap-anywhere font-medium">
          {question}
        </p>
        {children}
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        {side("Theirs", "Keep theirs", "theirs", theirs)}
        {side("Yours", "Use mine", "mine", mine)}
      </div>
    </section>
  );
}

function inWords(value: Json): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value : stringifyJson(value);
}

function describeValue(value: Json | undefined): string {
  const lines = isObject(value)
    ? Object.entries(value).map(([key, item]) => `${key}: ${inWords(item)}`)
    : [value ?? []].flat().map(inWords);
  return lines.join("\n") || "(not set)";
}

/** `describe` can put a value into words of its own. */
export function FieldClashes<T>({
  of: { clashes, settle },
  describe,
}: {
  of: MergedDraft<T>;
  describe?: (value: Json | undefined, path: readonly string[]) => string | undefined;
}): ReactNode {
  return clashes.map((clash) => (
    <ClashChoice
      key={formatPath(clash.path)}
      question={`Someone else changed ${describePath(clash.path)} while you did. Which should stay?`}
      theirs={describe?.(clash.theirs, clash.path) ?? describeValue(clash.theirs)}
      mine={describe?.(clash.mine, clash.path) ?? describeValue(clash.mine)}
      onChoose={(choice) => settle(clash, choice)}
    />
  ));
}
