import { counted, own } from "@slotwork/core/common";
import type { OperationOutline } from "@slotwork/core/openapi";
import type { ApiOperations } from "@slotwork/server/connections";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useState } from "react";
import { ConfirmDialog } from "@/features/dependents/confirm";
import { api, client, SHOWS_OWN_ERROR } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Checkbox, Input, Select } from "@/ui/form";
import { GuardedForm } from "@/ui/guarded-form";
import { Modal } from "@/ui/overlay";
import { Loaded } from "@/ui/page";
import { useMergedDraft } from "@/ui/use-merged-draft";

/** Each tick is a field of its own, so two admins' picks merge. */
const isTick = (path: readonly string[]): boolean => path.length > 1 || path[0] === "takesNew";

function matches({ name, title, route, tags }: OperationOutline, tag: string, search: string): boolean {
  const text = `${name} ${title} ${route}`.toLowerCase();
  return (
    (!tag || tags.includes(tag)) &&
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

function withLostPicks({ operations, picked }: ApiOperations): OperationOutline[] {
  const names = new Set(operations.map(({ name }) => name));
  const lost = (picked ?? []).filter((name) => !names.has(name));
  const problem = "The document no longer has it. If it returns while picked, it is a tool again.";
  return [...lost.map((name) => ({ name, title: name, route: "", tags: [], problem })), ...operations];
}

function OperationsForm({
  id,
  stored,
  onClose,
}: {
  id: string;
  stored: ApiOperations;
  onClose: () => void;
}): ReactNode {
  const { picked, revision } = stored;
  const operations = withLostPicks(stored);
  const storedPicks = new Set(picked);
  // A pick stays until it is dropped, though its operation cannot be used just now.
  const isPickable = ({ name, problem }: OperationOutline): boolean => !problem || storedPicks.has(name);
  const pickable = operations.filter(isPickable);
  const ticksOf = (listed: OperationOutline[], isOn: (name: string) => boolean): Record<string, boolean> =>
    Object.fromEntries(listed.map(({ name }) => [name, isOn(name)]));
  // Nobody has ticked an operation that comes while all are taken. It is on only if this draft takes new ones too.
  const [firstShown] = useState(() => new Set(pickable.map(({ name }) => name)));
  const decided = pickable.filter(({ name }) => picked || firstShown.has(name));
  const edit = useMergedDraft(
    { takesNew: !picked, ticks: ticksOf(decided, (name) => !picked || storedPicks.has(name)) },
    isTick,
  );
  const takesNew = edit.draft.takesNew && pickable.every(({ name }) => own(edit.draft.ticks, name) !== false);
  const ticks = ticksOf(pickable, (name) => own(edit.draft.ticks, name) ?? takesNew);
  const [tag, setTag] = useState("");
  const [search, setSearch] = useState("");
  const [isConfirming, setConfirming] = useState(false);
  const canEdit = useCan("administer");
  const shown = operations.filter((operation) => matches(operation, tag, search));
  const chosen = pickable.map(({ name }) => name).filter((name) => ticks[name]);
  const isWhole = chosen.length === pickable.length;
  const next = takesNew ? null : chosen;
  const change = { action: "connections.pickOperations", id, operations: next } as const;
  const tick = (listed: OperationOutline[], isOn: boolean): void =>
    edit.patch({
      ticks: {
        ...edit.draft.ticks,
        ...ticks,
        ...ticksOf(listed.filter(isPickable), () => isOn),
      },
    });
  const save = useMutation(api.connections.pickOperations.mutationOptions({ ...SHOWS_OWN_ERROR, onSuccess: onClose }));
  const send = edit.sending(() => save.mutateAsync({ id, operations: next, revision }));
  const submit = async (): Promise<void> =>
    (await client.dependents.of.query(change)).length > 0 ? setConfirming(true) : send();
  const tags = [...new Set(operations.flatMap((operation) => operation.tags))].sort();
  return (
    <>
      <GuardedForm action="Save" disabled={!canEdit} isUnsaved={edit.isEdited} onSubmit={submit} sticky>
        <div className="flex flex-wrap gap-2">
          <Input
            type="search"
            aria-label="Search operations"
            placeholder="Search"
            className="min-w-40 flex-1"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {tags.length > 0 && (
            <Select
              aria-label="Tag"
              className="w-48"
              value={tag}
              options={[["", "Every tag"], ...tags]}
              onValue={setTag}
            />
          )}
        </div>
        <div className="flex flex-wrap items-center gap-2">
          <p role="status" className="min-w-48 flex-1 text-muted text-xs">
            {chosen.length} of {counted(pickable.length, "operation")} picked.{" "}
            {next ? "New ones stay off." : "New ones are added too."}
          </p>
          {canEdit && (
            <>
              <Button small onClick={() => tick(shown, true)}>
                Pick these {shown.length}
              </Button>
              <Button small onClick={() => tick(shown, false)}>
                Drop these {shown.length}
              </Button>
            </>
          )}
        </div>
        {isWhole && (
          <Checkbox
            label="Also use operations that the document gains later"
            disabled={!canEdit}
            checked={edit.draft.takesNew}
            onChecked={(isOn) => edit.patch({ takesNew: isOn, ticks })}
          />
        )}
        <ul className="flex max-h-[45dvh] flex-col gap-2 overflow-y-auto">
          {shown.map((operation) => (
            <li key={operation.name}>
              <Checkbox
                checked={own(ticks, operation.name) === true}
                disabled={!canEdit || !isPickable(operation)}
                onChecked={(isOn) => tick([operation], isOn)}
                label={
                  <span className="wrap-anywhere">
                    {operation.name} <span className="font-mono text-muted text-xs">{operation.route}</span>
                    {operation.title !== operation.name && (
                      <span className="block text-muted text-xs">{operation.title}</span>
                    )}
                    {operation.problem && <span className="block text-bad text-xs">{operation.problem}</span>}
                  </span>
                }
              />
            </li>
          ))}
        </ul>
      </GuardedForm>
      {isConfirming && (
        <ConfirmDialog
          label="Drop them"
          title="Drop operations that are in use?"
          lead="Their rules stay, and apply again if you pick them later."
          change={change}
          onConfirm={send}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

export function OperationsDialog({ id, name, onClose }: { id: string; name: string; onClose: () => void }): ReactNode {
  const query = useQuery(api.connections.operations.queryOptions({ id }));
  return (
    <Modal wide title={`Operations of ${name}`} lead="Each one that is picked is a tool." onClose={onClose}>
      <Loaded query={query}>
        {(stored) => <OperationsForm id={id} stored={stored as ApiOperations} onClose={onClose} />}
      </Loaded>
    </Modal>
  );
}
