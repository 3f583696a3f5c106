import { hasRight } from "@slotwork/core/team";
import { useQueries } from "@tanstack/react-query";
import { Command } from "cmdk";
import { CalendarClockIcon, LayersIcon, PlugIcon, SearchIcon, WorkflowIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Fragment, useState } from "react";
import { createStore } from "zustand";
import { api, errorText } from "@/lib/api";
import { isTyping, useDocumentEvent } from "@/lib/hooks";
import { useSession } from "@/lib/session";
import { Button } from "@/ui/button";
import { cn } from "@/ui/cn";
import { Badge } from "@/ui/display";
import { useNavigate } from "@/ui/link";
import type { MenuItem } from "@/ui/overlay";
import { Modal } from "@/ui/overlay";
import { PAGES, SUBPAGES } from "./pages";

/** What the open page adds to the search, such as the editor's steps. */
export const pageCommands = createStore<{ list: () => (MenuItem & { id: string })[] }>(() => ({ list: () => [] }));

const KEYS: [keys: string, action: string][] = [
  ["Mod K", "Find a page, a graph or a step"],
  ["Mod Enter", "Run the graph, or send a form"],
  ["@", "Mention a parameter, step, tool or asset"],
  ["Mod Z, Mod Shift Z", "Undo, redo"],
  ["Mod C, X, V", "Copy, cut and paste steps"],
  ["Mod D", "Duplicate steps"],
  ["Mod A", "Select all steps"],
  ["Delete", "Delete steps and wires"],
  ["Shift drag", "Select several steps"],
  ["Escape", "Close one level"],
  ["?", "Show these keys"],
];

function Search({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const { role } = useSession();
  const lists = useQueries({
    queries: [
      api.graphs.list.queryOptions(),
      api.schedules.list.queryOptions(),
      api.webhooks.list.queryOptions(),
      api.contexts.list.queryOptions(),
      api.connections.list.queryOptions(),
    ],
  });
  const [
    { data: graphs = [] },
    { data: schedules = [] },
    { data: webhooks = [] },
    { data: policy },
    { data: connections = [] },
  ] = lists;
  const failure = lists.find(({ error }) => error)?.error;
  const whyEmpty = failure
    ? errorText(failure)
    : lists.some(({ isPending }) => isPending)
      ? "Searching…"
      : "Nothing matches.";
  const go = (href: string) => (): void => navigate(href);
  const commands = [
    ...pageCommands.getState().list(),
    ...graphs.map(({ id, title }) => ({ id, label: title, icon: WorkflowIcon, onSelect: go(`/graphs/${id}`) })),
    ...[...schedules, ...webhooks].map(({ id, kind, settings }) => ({
      id,
      label: settings.name,
      icon: CalendarClockIcon,
      onSelect: go(`/jobs/${kind}s`),
    })),
    ...(policy?.contexts ?? []).map(({ name }) => ({
      id: `context ${name}`,
      label: name,
      icon: LayersIcon,
      onSelect: go(`/contexts?${new URLSearchParams({ name })}`),
    })),
    ...connections.map(({ id, name }) => ({ id, label: name, icon: PlugIcon, onSelect: go("/connections") })),
    ...[...PAGES, ...SUBPAGES.filter(({ right = "view" }) => hasRight(role, right))].map(({ href, label, icon }) => ({
      id: `${href} ${label}`,
      label,
      icon,
      onSelect: go(href),
    })),
  ];
  return (
    <Modal title="Find" onClose={onClose}>
      <Command
        label="Find"
        filter={(_id, search, [label = ""] = []) => Number(label.toLowerCase().includes(search.trim().toLowerCase()))}
      >
        <Command.Input placeholder="A page, graph, step, job, context or connection" className="control" />
        <Command.List className="mt-2 max-h-80 overflow-y-auto">
          <Command.Empty className="p-3 text-muted">{whyEmpty}</Command.Empty>
          {commands.map(({ id, label, icon: Icon, onSelect }) => (
            <Command.Item
              key={id}
              value={id}
              keywords={[label]}
              className="menu-row data-[disabled=false]:opacity-100"
              onSelect={() => {
                onClose();
                onSelect();
              }}
            >
              {Icon && <Icon className="text-muted" />}
              {label}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Modal>
  );
}

export function Palette({ compact }: { compact: boolean }): ReactNode {
  const [open, setOpen] = useState<"search" | "keys">();
  const close = (): void => setOpen(undefined);
  useDocumentEvent("keydown", (event) => {
    const wanted =
      event.key === "k" && (event.metaKey || event.ctrlKey)
        ? "search"
        : event.key === "?" && !isTyping(event)
          ? "keys"
          : undefined;
    if (!wanted) return;
    event.preventDefault();
    // Going elsewhere would drop what was typed in it.
    if (!document.querySelector("[role=dialog] form")) setOpen(wanted);
  });
  return (
    <>
      <Button variant="ghost" className="justify-start gap-2.5" onClick={() => setOpen("search")}>
        <SearchIcon />
        <span className={cn("max-md:sr-only", compact && "sr-only")}>Find</span>
        {!compact && <kbd className="ml-auto font-sans text-xs max-md:hidden">Ctrl/⌘ K</kbd>}
      </Button>
      {open === "search" && <Search onClose={close} />}
      {open === "keys" && (
        <Modal title="Keys" onClose={close}>
          <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-2">
            {KEYS.map(([keys, action]) => (
              <Fragment key={keys}>
                <dt>
                  <Badge>{keys.replaceAll("Mod", "Ctrl/⌘")}</Badge>
                </dt>
                <dd>{action}</dd>
              </Fragment>
            ))}
          </dl>
        </Modal>
      )}
    </>
  );
}
