import type { CallEntry } from "@slotwork/server/calls";
import type { ReactNode } from "react";
import { fullTime } from "@/lib/format";
import { Block, Code, Notice } from "@/ui/display";
import { Link } from "@/ui/link";
import { Modal } from "@/ui/overlay";

/** A key that is revoked, or someone else's, is known by the end of its id. */
export function keyLabel({ apiKeyId, keyName }: CallEntry): string | undefined {
  return apiKeyId ? `key ${keyName ?? `…${apiKeyId.slice(-6)}`}` : undefined;
}

export function CallDialog({ call, onClose }: { call: CallEntry; onClose: () => void }): ReactNode {
  return (
    <Modal
      title={call.tool}
      lead={[call.caller, keyLabel(call), fullTime(call.createdAt)].filter(Boolean).join(", ")}
      onClose={onClose}
    >
      {call.reason && <Notice tone="warn">{call.reason}</Notice>}
      <Block title="Stored: what the caller sent">
        <Code label="Stored arguments" value={call.stored} />
      </Block>
      {call.effective && (
        <Block title="Effective: what the tool got">
          <Code label="Effective arguments" value={call.effective} />
        </Block>
      )}
      {call.runId && (
        <Link href={`/runs/${call.runId}`} target="_blank" className="link">
          Open its run
        </Link>
      )}
    </Modal>
  );
}
