import type { FieldClash, Json, MergeRules } from "@slotwork/core/common";
import { formatPath, mergeFields, own, stringifyJson } from "@slotwork/core/common";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useEffect, useMemo, useState } from "react";
import { useLatest } from "@/lib/hooks";
import { useKept, useKeptForms } from "@/lib/kept";
import { Button } from "./button";
import { Block, Code } from "./display";
import { holdsForm } from "./holds";
import { useHasMistakes } from "./use-typing";

export interface MergedDraft<T> {
  /** The stored record as it is now, with my edits on top. This is what is shown, and what is saved. */
  draft: T;
  isEdited: boolean;
  clashes: FieldClash[];
  patch: (fields: Partial<T>) => void;
  settle: (clash: FieldClash, choice: "mine" | "theirs") => void;
  /** After a save: forgets the edits that it had, and keeps those that were made since. */
  forget: (saved: T) => void;
}

interface Edit<T> {
  base: T;
  mine: T;
  /** A field holds text that cannot be read, so nothing is merged in. */
  isHeld?: boolean;
}

/** As the server would store it, so that a field that is left out and one that is undefined are the same. */
const plain = <T,>(value: T): T => JSON.parse(JSON.stringify(value));

const aligned = <T,>(record: T, align?: (record: T) => T): T => (align ? plain(align(record)) : record);

/** Where the fields of a kept form keep what they cannot read. */
export const textKeyOf = (formKey: string): string => `${formKey}text`;

interface DraftOptions<T> extends Pick<MergeRules, "isSet"> {
  /** The key under which it outlasts a reload. */
  keptAs?: string;
  /** Brings each side up to date before they are merged, as when what a key names has a new name. */
  align?: (record: T) => T;
}

/** Edits a record that others can save meanwhile. Its functions should be the same each time. */
export function useMergedDraft<T extends object>(
  stored: T,
  isWhole: MergeRules["isWhole"],
  { keptAs, isSet, align }: DraftOptions<T> = {},
): MergedDraft<T> {
  const [local, setLocal] = useState<Edit<T>>();
  const [kept, keep, keptNow] = useKept<Edit<T>>(keptAs);
  const [edit, setEdit] = keptAs ? [kept, keep] : [local, setLocal];
  const storedText = JSON.stringify(stored);
  const theirs: T = useMemo(() => aligned(JSON.parse(storedText), align), [storedText, align]);
  const { merged, base, clashes } = useMemo(() => {
    const [old, mine] = edit ? [aligned(edit.base, align), aligned(edit.mine, align)] : [theirs, theirs];
    return mergeFields(old, mine, edit?.isHeld ? old : theirs, { isWhole, isSet });
  }, [edit, theirs, isWhole, isSet, align]);
  const [latest, latestEdit] = [useLatest(merged), useLatest(edit)];
  const editTo = (next: Edit<T>): void => setEdit(!next.isHeld && equal(next.base, next.mine) ? undefined : next);
  const setHeld = useLatest((isHeld: boolean) => editTo({ base, mine: merged, isHeld }));
  const isHeld = edit?.isHeld;
  const hasKeptMistakes = useKeptForms().has(textKeyOf(keptAs ?? ""));
  const hasMistakes = useHasMistakes() || hasKeptMistakes;
  useEffect(() => {
    if (hasMistakes !== Boolean(isHeld)) setHeld.current(hasMistakes);
  }, [hasMistakes, isHeld, setHeld]);
  // An edit that is found stored, as after a save whose reply was lost, is mine no more. Else it would undo a colleague's return to the old value.
  const dropStoredEdits = useLatest(() => {
    if (edit && !edit.isHeld && !equal(edit.base, base)) editTo({ base, mine: merged });
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is due when the stored record changes.
  useEffect(() => dropStoredEdits.current(), [storedText, dropStoredEdits]);
  return {
    draft: merged,
    isEdited: !equal(merged, theirs),
    clashes,
    patch: (fields) => editTo({ base, mine: plain({ ...merged, ...fields }), isHeld }),
    settle: ({ path }, choice) => {
      const settled = mergeFields(base, merged, theirs, {
        isWhole,
        isSet,
        choose: (at) => (equal(at, path) ? choice : undefined),
      });
      editTo({ base: settled.base, mine: settled.merged });
    },
    // The form can have been left and opened again meanwhile, and what was typed there is only among the kept.
    forget: (saved) => {
      const typedSince = keptAs && keptNow() !== latestEdit.current ? keptNow() : undefined;
      editTo({ ...typedSince, base: saved, mine: typedSince?.mine ?? latest.current });
    },
  };
}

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

function describeValue(value: Json | undefined): string {
  const items = [value ?? []].flat().map((item) => (typeof item === "string" ? item : stringifyJson(item)));
  return items.join("\n") || "(not set)";
}

const STRUCTURE = ["layer", "tools", "parameters", "graph", "inputs"];

/** The fields whose keys do not read as words. */
const FIELD_TITLES: Record<string, string> = {
  cron: "the times",
  deadlineMinutes: "the deadline",
  defaultModel: "the default model",
  dollars: "the amount",
  reportTo: "the endpoint",
  timeZone: "the time zone",
  url: "the address",
  when: "the condition",
};

/** Such as `github/* › owner › default`. */
function describePath(path: readonly string[]): string {
  const title = path.length === 1 && own(FIELD_TITLES, path[0] ?? "");
  return title || path.filter((key, depth) => depth === path.length - 1 || !STRUCTURE.includes(key)).join(" › ");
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
