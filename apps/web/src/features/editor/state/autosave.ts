import { isSlotworkError } from "@slotwork/core/common";
import type { Save } from "@slotwork/core/edit";
import { leftDocument, nextSave, receiveDraft, renameGraph, resumeEdits, unsentEdits } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { refuseProblems } from "@slotwork/core/graph";
import type { Draft } from "@slotwork/server/graphs";
import equal from "fast-deep-equal";
import { toast } from "sonner";
import { backupKeysOf } from "@/features/graphs/unsaved-edits";
import { client, errorText, isRefusal, issuesOfError } from "@/lib/api";
import { newId } from "@/lib/new-id";
import { focusHold } from "@/ui/holds";
import { mistakesMended } from "@/ui/use-typing";
import { claimBackup, takeBackups, writeBackup } from "./backups";
import { problemsOf } from "./derived";
import { showReceived, tellOfMerge } from "./follow-others";
import type { Editor } from "./store";

const QUIET_MS = 400;
/** Someone who types with no pause is still saved this often, since long unsaved stretches are what clash. */
const LONGEST_UNSAVED_MS = 2000;
const RETRY_MS = 2000;

/** Keeps an editor and the server's draft in step. What is not yet saved is also kept in the browser. */
export class Autosave {
  /** Sent, with no reply yet. It is sent again as it is, since the server may have applied it. */
  private unconfirmed: (Save & { id: string }) | undefined;
  /** The saves of closed pages whose edits this one has taken over. They must not apply if they still arrive. */
  private superseded: string[] = [];
  /** How often someone else's changes have come in. */
  private merges = 0;
  private unsubscribe: (() => void) | undefined;
  private saves = 0;
  private hasRestored = false;
  private turns: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private unsavedSince: number | undefined;
  private readonly tabId = newId();

  constructor(
    private readonly editor: Editor,
    private readonly lastSaves: readonly string[],
    private readonly email: string,
  ) {}

  /** Gives the function to call when the editor is left. Saving goes on, since an upload can still end after that. */
  start(): () => void {
    this.unsubscribe ??= this.editor.store.subscribe((now, before) => {
      if (now.document !== before.document || now.clashes !== before.clashes || now.readOnly !== before.readOnly)
        this.noteChange();
      if (before.readOnly && !now.readOnly) void this.restoreBackups();
    });
    const release = claimBackup(this.editor.state.id, this.tabId);
    void this.restoreBackups();
    return () => {
      release();
      void this.save();
    };
  }

  /** Whether all is saved, but for what clashes. */
  save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.unsavedSince = undefined;
    return this.inTurn(() => this.send());
  }

  /** Throws unless the server's draft is the one on show. */
  async requireSaved(): Promise<void> {
    const hold = focusHold(document.querySelector("main"));
    if (hold) throw new Error(hold);
    if (!(await this.save())) throw new Error("The graph has changes that could not be saved yet.");
    if (this.editor.state.clashes.length > 0) throw new Error("Choose first whose change should stay.");
  }

  /** The same, that nobody else's change came in with the save, since what is run must have been seen, and that it can run. */
  async requireRunnable(): Promise<void> {
    const { merges } = this;
    await this.requireSaved();
    if (this.merges > merges) throw new Error("Someone else changed the draft just now. Look at it, then run it.");
    refuseProblems(
      problemsOf({ ...this.editor.state, toolProblems: [] }).map((problem) => ({ ...problem, path: [] })),
      "run",
    );
  }

  /** Takes in what others have saved, up to at least this revision. */
  catchUp(wanted: number): Promise<void> {
    return this.inTurn(async () => {
      if (!this.unconfirmed && this.editor.state.revision < wanted) await this.fetchDraft().catch(() => {});
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const turn = this.turns.then(task, task);
    this.turns = turn;
    return turn;
  }

  private noteChange(): void {
    this.writeBackup();
    if (this.editor.state.saving === "saved" && nextSave(this.editor.state)) this.editor.set({ saving: "saving" });
    clearTimeout(this.timer);
    this.unsavedSince ??= Date.now();
    this.timer = setTimeout(() => this.save(), Math.min(QUIET_MS, this.unsavedSince + LONGEST_UNSAVED_MS - Date.now()));
  }

  private receive(draft: Pick<Draft, "document" | "revision" | "replaced">, applied?: Save): void {
    const { state } = this.editor;
    const { revision = 0, by } = draft.replaced ?? {};
    const replacedBy = revision > state.revision ? by : undefined;
    const next = receiveDraft(state, draft, applied);
    if (!equal(next.document, state.document)) this.merges++;
    tellOfMerge({ document: state.document, saved: applied?.document ?? state.saved }, next);
    // What one's own restore or file took away is no news, unless later edits came with it.
    if (replacedBy !== this.email) showReceived(this.editor, next, replacedBy);
    else if (draft.revision > revision) showReceived(this.editor, next);
    else this.editor.set(next);
  }

  /** Gives whether it was newer. */
  private async fetchDraft(): Promise<boolean> {
    const draft = (await client.graphs.get.query({ id: this.editor.state.id })) as Draft;
    await mistakesMended();
    const isNewer = draft.revision > this.editor.state.revision;
    if (isNewer) this.receive(draft);
    return isNewer;
  }

  private async sendOne(save: Save): Promise<void> {
    const { editor } = this;
    this.unconfirmed ??= { ...save, id: `${this.tabId}:${++this.saves}` };
    this.writeBackup();
    try {
      const { id, revision } = editor.state;
      const reply = await client.graphs.edit.mutate({
        id,
        revision,
        changes: save.changes,
        names: save.names,
        saveId: this.unconfirmed.id,
        supersedes: this.superseded,
      });
      if (reply.document) await mistakesMended();
      this.unconfirmed = undefined;
      const document = (reply.document as GraphDocument | undefined) ?? save.document;
      this.receive({ ...reply, document }, reply.clashes.length === 0 ? save : undefined);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.unconfirmed = undefined;
      const { document, saved } = editor.state;
      if (document.name !== saved.name && issuesOfError(error).some(({ path }) => path[0] === "name")) {
        // The other edits must not wait for a name that it cannot have.
        toast(errorText(error));
        editor.set({ document: renameGraph(document, saved.name) });
      }
      // It may not fit with what someone else has saved, which a merge here can mend.
      else if (!(await this.fetchDraft())) throw error;
    }
  }

  private async send(): Promise<boolean> {
    const { editor } = this;
    try {
      for (
        let save: Save | undefined = this.unconfirmed ?? nextSave(editor.state);
        save;
        save = nextSave(editor.state)
      ) {
        if (!this.unconfirmed)
          refuseProblems(
            problemsOf(editor.state).map((problem) => ({ ...problem, path: [] })),
            "save",
          );
        await this.sendOne(save);
      }
      editor.set({ saving: "saved" });
    } catch (error) {
      const isRefused = isSlotworkError(error) || isRefusal(error);
      if (!isRefused) this.timer = setTimeout(() => this.save(), RETRY_MS);
      editor.set({ saving: isRefused ? { refused: errorText(error) } : "offline" });
    }
    this.writeBackup();
    return editor.state.saving === "saved";
  }

  private writeBackup(): void {
    const { state } = this.editor;
    const sent = this.unconfirmed && { id: this.unconfirmed.id, changes: this.unconfirmed.changes };
    writeBackup(state.id, this.tabId, state.saved, { by: this.email, sent, ...unsentEdits(state, this.unconfirmed) });
  }

  /** Once, and only for someone who may edit. */
  private async restoreBackups(): Promise<void> {
    if (this.editor.state.readOnly || this.hasRestored) return;
    this.hasRestored = true;
    if (backupKeysOf(this.editor.state.id, this.email).length === 0) return;
    this.editor.set({ saving: "saving" });
    const { left, underWay } = await takeBackups(this.editor.state.id, this.email, this.lastSaves);
    this.superseded = underWay;
    for (const edits of left) {
      const [next, document] = [resumeEdits(this.editor.state, edits), leftDocument(edits)];
      if (document && edits.base) tellOfMerge({ document, saved: edits.base }, next);
      this.editor.set(next);
    }
    await this.save();
  }
}
