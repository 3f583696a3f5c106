"use client";
import type { GraphSummary } from "@slotwork/server/graphs";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import {
  ActivityIcon,
  ArchiveIcon,
  CopyIcon,
  DownloadIcon,
  EllipsisIcon,
  PlayIcon,
  PlusIcon,
  UploadIcon,
  UsersIcon,
  WorkflowIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { ConfirmDialog } from "@/features/dependents/confirm";
import { Broken, useFaults } from "@/features/dependents/faults";
import { usePolicy } from "@/features/team/context-select";
import { useMayEditGraph } from "@/features/team/people";
import { api, SHOWS_OWN_ERROR } from "@/lib/api";
import { useDebounced, useDocumentEvent, useSearchParam } from "@/lib/hooks";
import { useCan } from "@/lib/session";
import { Button, IconButton } from "@/ui/button";
import { Badge, IconTile, Segments, Time } from "@/ui/display";
import { takeFile } from "@/ui/file-drop";
import { Input } from "@/ui/form";
import { Link, useNavigate } from "@/ui/link";
import { Menu } from "@/ui/overlay";
import { Empty, Loaded, Page } from "@/ui/page";
import { useShowMore } from "@/ui/show-more";
import { ExportDialog } from "./export-dialog";
import { ImportDialog } from "./import-dialog";
import { NewGraphDialog } from "./new-graph-dialog";
import { OwnersDialog } from "./owners-dialog";
import { UNSAVED_EDITS, useHasUnsavedEdits } from "./unsaved-edits";
import { UpdateDialog } from "./update-dialog";

type GraphDialog = "export" | "owners" | "update";

function GraphCard({
  graph,
  archived,
  onOpen,
}: {
  graph: GraphSummary;
  archived: boolean;
  onOpen: (dialog: GraphDialog) => void;
}): ReactNode {
  const { id, title, description, latestVersion, isPublished, owners, updatedAt } = graph;
  const navigate = useNavigate();
  const [canEdit, canRun, isOwner] = [useCan("edit"), useCan("run"), useMayEditGraph(owners)];
  const policy = usePolicy();
  const hasUnsavedEdits = useHasUnsavedEdits(id) && isOwner && !archived;
  const onDraft = (act: () => void) => (): void => (hasUnsavedEdits ? void toast.error(UNSAVED_EDITS) : act());
  const run = (): void =>
    policy?.requireContext && !policy.defaultContext
      ? navigate(latestVersion ? `/graphs/${id}/run` : `/graphs/${id}`)
      : start.mutate({ graphId: id, version: latestVersion ?? "draft" });
  const [isArchiving, setArchiving] = useState(false);
  const start = useMutation(
    api.runs.start.mutationOptions({ onSuccess: (started) => navigate(`/runs/${started.id}`) }),
  );
  const duplicate = useMutation(api.graphs.duplicate.mutationOptions());
  const archive = useMutation(api.graphs.archive.mutationOptions(archived ? {} : SHOWS_OWN_ERROR));
  const faults = useFaults()("graph", id);
  return (
    <li className="card relative flex flex-col gap-3 p-4 transition-colors hover:border-edge">
      <div className="flex items-center gap-2.5">
        <IconTile icon={WorkflowIcon} className="size-8" />
        <h2 className="min-w-0 flex-1 truncate font-semibold">
          <Link
            href={canEdit || !latestVersion ? `/graphs/${id}` : `/graphs/${id}/run`}
            className="after:absolute after:inset-0"
          >
            {title}
          </Link>
        </h2>
        <Menu
          items={[
            Boolean(latestVersion) && {
              label: "Run-only page",
              icon: PlayIcon,
              onSelect: () => navigate(`/graphs/${id}/run`),
            },
            { label: "Runs", icon: ActivityIcon, onSelect: () => navigate(`/runs?graph=${id}`) },
            { label: "Export", icon: DownloadIcon, onSelect: onDraft(() => onOpen("export")) },
            isOwner && { label: "Update from a file", icon: UploadIcon, onSelect: onDraft(() => onOpen("update")) },
            canEdit && { label: "Owners", icon: UsersIcon, onSelect: () => onOpen("owners") },
            canEdit && { label: "Duplicate", icon: CopyIcon, onSelect: onDraft(() => duplicate.mutate({ id })) },
            isOwner && {
              label: archived ? "Restore" : "Archive",
              icon: ArchiveIcon,
              onSelect: () => (archived ? archive.mutate({ id, archived: false }) : setArchiving(true)),
            },
          ]}
        >
          <IconButton label={`More for ${title}`} icon={EllipsisIcon} className="relative" />
        </Menu>
      </div>
      <p className="wrap-anywhere line-clamp-2 min-h-10 text-muted">{description}</p>
      <Broken messages={faults} />
      <div className="flex items-center gap-2 text-muted text-xs">
        {latestVersion ? (
          <Badge tone="good">
            Version {latestVersion}
            {!isPublished && ", edited"}
          </Badge>
        ) : (
          <Badge>Draft</Badge>
        )}
        {hasUnsavedEdits ? <Badge tone="warn">Unsaved edits</Badge> : <Time iso={updatedAt} />}
        {!archived && (latestVersion ? canRun : canEdit) && (
          <Button
            small
            aria-label={`Run ${title}`}
            className="relative ml-auto"
            busy={start.isPending || start.isSuccess}
            onClick={latestVersion ? run : onDraft(run)}
          >
            <PlayIcon className="size-3" />
            Run
          </Button>
        )}
      </div>
      {isArchiving && (
        <ConfirmDialog
          label="Archive"
          title={`Archive ${title}?`}
          lead="It then starts no runs and is no tool. Its versions and runs stay, and it can be restored."
          change={{ action: "graphs.archive", id }}
          onConfirm={() => archive.mutateAsync({ id })}
          onClose={() => setArchiving(false)}
        />
      )}
    </li>
  );
}

export function GraphsPage(): ReactNode {
  const canEdit = useCan("edit");
  const [isCreating, setCreating] = useState(false);
  const [search, setSearch] = useState("");
  const [shelf, setShelf] = useSearchParam("shelf");
  const [importing, setImporting] = useState<{ file?: File }>();
  // A card can leave the list while its dialog is open, as when a colleague archives it.
  const [opened, setOpened] = useState<{ dialog: GraphDialog; id: string }>();
  const close = (): void => setOpened(undefined);
  const archived = shelf === "archived";
  const { limit, more } = useShowMore(120);
  const query = useQuery(
    api.graphs.list.queryOptions(
      { search: useDebounced(search), archived, limit },
      { placeholderData: keepPreviousData },
    ),
  );
  useDocumentEvent("dragover", (event) => event.preventDefault());
  useDocumentEvent("drop", (event) => {
    if (canEdit && !event.defaultPrevented)
      takeFile(event.dataTransfer?.files ?? null, event, (file) => setImporting({ file }));
    event.preventDefault();
  });
  const actions = canEdit && (
    <>
      <Button onClick={() => setImporting({})}>
        <UploadIcon />
        Import
      </Button>
      <Button variant="primary" onClick={() => setCreating(true)}>
        <PlusIcon />
        New graph
      </Button>
    </>
  );
  return (
    <Page title="Graphs" lead="Workflows made of prompts. Type @ in a prompt to give it a parameter." actions={actions}>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Input
          type="search"
          aria-label="Search graphs"
          placeholder="Search"
          maxLength={200}
          className="max-w-xs"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Segments
          label="Shelf"
          value={shelf ?? ""}
          onValue={setShelf}
          options={[
            ["", "In use"],
            ["archived", "Archived"],
          ]}
        />
      </div>
      <Loaded query={query}>
        {(graphs) =>
          graphs.length > 0 ? (
            <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 xl:grid-cols-3">
              {graphs.map((graph) => (
                <GraphCard
                  key={graph.id}
                  graph={graph}
                  archived={archived}
                  onOpen={(dialog) => setOpened({ dialog, id: graph.id })}
                />
              ))}
            </ul>
          ) : (
            <Empty
              icon={WorkflowIcon}
              title={search ? "No graph matches" : archived ? "Nothing is archived" : "No graphs yet"}
            >
              {!search && !archived && "Make a new one, or drop a graph document or a Breadboard board here."}
            </Empty>
          )
        }
      </Loaded>
      {more(query.data ?? [])}
      {opened?.dialog === "export" && <ExportDialog id={opened.id} onClose={close} />}
      {opened?.dialog === "owners" && <OwnersDialog id={opened.id} onClose={close} />}
      {opened?.dialog === "update" && <UpdateDialog graphId={opened.id} onClose={close} />}
      {isCreating && <NewGraphDialog onClose={() => setCreating(false)} />}
      {importing && <ImportDialog file={importing.file} onClose={() => setImporting(undefined)} />}
    </Page>
  );
}
