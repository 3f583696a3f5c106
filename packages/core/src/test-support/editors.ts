import { applySave } from "../edit/apply-save.ts";
import type { DraftCopy, Save } from "../edit/draft-copy.ts";
import { nextSave, receiveDraft, settleClash } from "../edit/draft-copy.ts";
import { resumeEdits, unsentEdits } from "../edit/resume-edits.ts";
import { configureStep } from "../edit/steps.ts";
import { checkDocument } from "../graph/check-document.ts";
import type { GraphDocument } from "../graph/document.ts";
import { problemsBlocking } from "../graph/problems.ts";

interface Server {
  document: GraphDocument;
  revision: number;
}

/** The server takes a save whole or not at all, and once. */
const applied = new WeakSet<Save>();

export const promptOf = (document: GraphDocument, id: string): string =>
  document.nodes.find((step) => step.id === id)?.configuration.prompt ?? "";

/** An editor on a network that does as it is told. */
export class Client {
  copy!: DraftCopy;
  sent?: Save;
  reply?: Server;

  constructor(readonly server: Server) {
    this.open();
  }
  open(): void {
    const { document, revision } = this.server;
    this.copy = { saved: document, document, revision, clashes: [] };
    this.sent = this.reply = undefined;
  }
  edit(change: (document: GraphDocument) => GraphDocument): this {
    this.copy = { ...this.copy, document: change(this.copy.document) };
    return this;
  }
  write(id: string, change: (text: string) => string): this {
    return this.edit((document) => configureStep(document, "", id, { prompt: change(promptOf(document, id)) }));
  }
  /** Sends the save that is under way again, or the next. */
  send(): void {
    this.sent ??= nextSave(this.copy);
    if (!this.sent) return;
    const { document, clashes } = applySave(this.server.document, this.sent, {
      isBehind: this.copy.revision !== this.server.revision,
    });
    const fits = clashes.length === 0 && problemsBlocking(checkDocument(document), "save").length === 0;
    if (fits && !applied.has(this.sent)) {
      Object.assign(this.server, { document, revision: this.server.revision + 1 });
      applied.add(this.sent);
    }
    this.reply = { ...this.server };
  }
  hear(): void {
    if (this.sent && !this.reply) return;
    const { sent, reply = this.server } = this;
    this.copy = receiveDraft(this.copy, reply, sent && applied.has(sent) ? sent : undefined);
    this.sent = this.reply = undefined;
  }
  sync(): this {
    this.send();
    this.hear();
    return this;
  }
  /** A browser whose store is nearly full keeps no base. */
  reload({ hasBase = true } = {}): void {
    const { sent } = this;
    const edits = {
      base: hasBase ? this.copy.saved : undefined,
      sent: sent && { changes: sent.changes, isApplied: applied.has(sent) },
      ...unsentEdits(this.copy, sent),
    };
    this.open();
    this.copy = resumeEdits(this.copy, JSON.parse(JSON.stringify(edits)));
  }
  settle(choice: "mine" | "theirs" | "both"): this {
    this.copy = settleClash(this.copy, 0, choice);
    return this;
  }
}

/** What lets all saves through and gives the draft, and then the editors. */
export function editors(document: GraphDocument, count = 2): [() => GraphDocument, ...Client[]] {
  const server = { document, revision: 1 };
  const clients = Array.from({ length: count }, () => new Client(server));
  const syncAll = (): GraphDocument => {
    for (let round = 0; round < 8; round++) for (const client of clients) client.sync();
    return server.document;
  };
  return [syncAll, ...clients];
}
