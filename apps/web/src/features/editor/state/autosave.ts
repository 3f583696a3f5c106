import { isSlotworkError, messageOf, tryParseJson } from "@slotwork/core/common";
import type { Change, Clash } from "@slotwork/core/edit";
import { applyChanges, changeSchema, diffDocuments } from "@slotwork/core/edit";
import type { GraphDocument } from "@slotwork/core/graph";
import { refuseProblems } from "@slotwork/core/graph";
import { z } from "zod";
import { client, isRefusal } from "@/lib/api";
import { newId, problemsOf } from "./derived";
import type { Editor } from "./store";

const QUIET_MS = 400;
const RETRY_MS = 2000;

/** Keeps an editor and the server's draft in step. What is not yet saved is also kept in the browser. */
export class Autosave {
  /** The server's document at the editor's revision. */
  private base: GraphDocument;
  /** Sent, with no reply yet. It is sent again as it is, since the server may have applied it. */
  private unconfirmed: { document: GraphDocument; changes: Change[] } | undefined;
  private turns: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly backupPrefix: string;
  private readonly tabId = newId();

  constructor(private readonly editor: Editor) {
    this.base = editor.state.document;
    this.backupPrefix = `slotwork unsaved ${editor.state.id} `;
  }

  /** Gives the function that stops it. */
  start(): () => void {
    const stop = this.editor.store.subscribe((now, before) => {
      if (now.document !== before.document || now.clashes !== before.clashes) this.noteChange();
    });
    if (!this.editor.state.readOnly) this.restoreBackups();
    return () => {
      stop();
      void this.save();
    };
  }

  /** Whether all is saved. */
  save(): Promise<boolean> {
    clearTimeout(this.timer);
    return this.inTurn(() => this.send());
  }

  /** Takes in what others have saved, up to at least this revision. */
  catchUp(wanted: number): Promise<void> {
    return this.inTurn(async () => {
      if (this.unconfirmed || this.editor.state.revision >= wanted) return;
      const draft = await client.graphs.get.query({ id: this.editor.state.id }).catch(() => undefined);
      if (draft) this.rebase(this.base, draft.document as GraphDocument, draft.revision, []);
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const turn = this.turns.then(task, task);
    this.turns = turn;
    return turn;
  }

  private noteChange(): void {
    this.writeBackup();
    if (this.editor.state.saving === "saved" && this.editor.state.document !== this.base)
      this.editor.set({ saving: "saving" });
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), QUIET_MS);
  }

  private async send(): Promise<boolean> {
    const { editor } = this;
    try {
      for (;;) {
        const { id, document, revision } = editor.state;
        if (!this.unconfirmed) {
          const changes = diffDocuments(this.base, document);
          if (changes.length === 0) break;
          refuseProblems(
            problemsOf(editor.state).map((problem) => ({ ...problem, path: [] })),
            "save",
          );
          this.unconfirmed = { document, changes };
        }
        const sent = this.unconfirmed;
        const reply = await client.graphs.edit.mutate({ id, revision, changes: sent.changes });
        this.unconfirmed = undefined;
        this.rebase(
          sent.document,
          (reply.document as GraphDocument | undefined) ?? sent.document,
          reply.revision,
          reply.clashes as Clash[],
        );
      }
      editor.set({ saving: "saved" });
    } catch (error) {
      const isRefused = isSlotworkError(error) || isRefusal(error);
      if (isRefused) this.unconfirmed = undefined;
      else this.timer = setTimeout(() => this.save(), RETRY_MS);
      editor.set({ saving: isRefused ? { refused: messageOf(error) } : "offline" });
    }
    this.writeBackup();
    return editor.state.saving === "saved";
  }

  /** Puts what was edited since `known` on top of the server's document. */
  private rebase(known: GraphDocument, server: GraphDocument, revision: number, clashes: Clash[]): void {
    const { document } = this.editor.state;
    this.base = server;
    const merged = server === known ? { document, clashes: [] } : applyChanges(server, diffDocuments(known, document));
    this.adopt(merged.document, [...clashes, ...merged.clashes], revision);
  }

  private adopt(document: GraphDocument, found: Clash[], revision: number): void {
    const { clashes } = this.editor.state;
    const latest = new Map([...clashes, ...found].map((clash) => [JSON.stringify(clash.change.path), clash]));
    this.editor.set({ document, revision, clashes: found.length > 0 ? [...latest.values()] : clashes });
  }

  private writeBackup(): void {
    const { document, clashes } = this.editor.state;
    const changes = [
      ...clashes.map(({ change }) => change),
      ...(this.unconfirmed?.changes ?? []),
      ...diffDocuments(this.unconfirmed?.document ?? this.base, document),
    ];
    try {
      if (changes.length > 0) localStorage.setItem(this.backupPrefix + this.tabId, JSON.stringify(changes));
      else localStorage.removeItem(this.backupPrefix + this.tabId);
    } catch {
      // The browser's store is full. The page still warns before it is left unsaved.
    }
  }

  private restoreBackups(): void {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(this.backupPrefix))) {
      const changes = z.array(changeSchema).safeParse(tryParseJson(localStorage.getItem(key) ?? "")).data ?? [];
      localStorage.removeItem(key);
      const { document, clashes } = applyChanges(this.editor.state.document, changes);
      this.adopt(document, clashes, this.editor.state.revision);
    }
  }
}
