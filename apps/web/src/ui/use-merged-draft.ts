import type { FieldClash, MergeRules } from "@slotwork/core/common";
import { mergeAfterSaves, mergeFields } from "@slotwork/core/common";
import equal from "fast-deep-equal";
import { useEffect, useMemo, useState } from "react";
import { mayHaveWorked } from "@/lib/api";
import { useLatest } from "@/lib/hooks";
import { useKept, useKeptForms } from "@/lib/kept";
import { useHasMistakes } from "./use-typing";

export interface MergedDraft<T> {
  /** The stored record as it is now, with my edits on top. This is what is shown, and what is saved. */
  draft: T;
  isEdited: boolean;
  clashes: FieldClash[];
  /** What was sent in saves that have had no reply. */
  unanswered: T[];
  patch: (fields: Partial<T>) => void;
  /** Wraps what saves the draft. If the reply is lost, what is typed next counts as a change of that save. */
  sending: <Reply>(save: () => Promise<Reply>) => () => Promise<Reply>;
  settle: (clash: FieldClash, choice: "mine" | "theirs") => void;
  /** After a save: forgets the edits that it had, and keeps those that were made since. */
  forget: (saved: T) => void;
}

interface Edit<T> {
  base: T;
  mine: T;
  /** A field holds text that cannot be read, so nothing is merged in. */
  isHeld?: boolean;
  /** Each of these saves of `base` may have worked. */
  sent?: T[];
}

/** As the server would store it, so that a field that is left out and one that is undefined are the same. */
const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value));

const aligned = <T>(record: T, align?: (record: T) => T): T => (align ? plain(align(record)) : record);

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
  const { merged, base, clashes, sent } = useMemo(() => {
    const [old, mine] = edit ? [aligned(edit.base, align), aligned(edit.mine, align)] : [theirs, theirs];
    const now = edit?.isHeld ? old : theirs;
    const saves = edit?.sent?.map((record) => aligned(record, align)) ?? [];
    // Once the record has changed, a save of its earlier state either is in it or will be refused.
    return {
      ...mergeAfterSaves({ base: old, saves, mine }, now, { isWhole, isSet }),
      sent: equal(old, now) ? saves : [],
    };
  }, [edit, theirs, isWhole, isSet, align]);
  const [latest, latestEdit] = [useLatest(merged), useLatest(edit)];
  const editTo = (next: Edit<T>): void =>
    setEdit(next.isHeld || next.sent?.length || !equal(next.base, next.mine) ? next : undefined);
  const setHeld = useLatest((isHeld: boolean) => editTo({ base, mine: merged, isHeld, sent }));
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
    isEdited: !equal(merged, theirs) || sent.length > 0,
    clashes,
    unanswered: sent,
    patch: (fields) => editTo({ base, mine: plain({ ...merged, ...fields }), isHeld, sent }),
    sending: (save) => async () => {
      if (equal(merged, theirs)) return save();
      editTo({ base, mine: merged, sent: [...sent, merged] });
      const noteReply = (): void => {
        const now = keptAs ? keptNow() : latestEdit.current;
        if (now) editTo({ ...now, sent: now.sent?.slice(0, sent.length) });
      };
      try {
        const reply = await save();
        noteReply();
        return reply;
      } catch (error) {
        if (!mayHaveWorked(error)) noteReply();
        throw error;
      }
    },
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
      editTo({ base: saved, mine: typedSince?.mine ?? latest.current, isHeld: typedSince?.isHeld });
    },
  };
}

/** For a new thing whose name is in use. A save that had no reply can be sent again as it was, since that may have made it. */
export function whyNameIsTaken(
  { draft, unanswered }: Pick<MergedDraft<{ name?: string }>, "draft" | "unanswered">,
  noun: string,
): string | undefined {
  if (unanswered.some((sent) => equal(sent, draft))) return undefined;
  const taken = `The team already has a ${noun} of this name.`;
  return unanswered.some(({ name }) => name === draft.name)
    ? `${taken} Your earlier try may have made it. Open it, and make your later changes there.`
    : taken;
}
