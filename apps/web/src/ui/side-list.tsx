import type { ReactNode } from "react";

/** Chooses what the rest of a page shows. */
export function SideList({
  label,
  items,
  value,
  onValue,
}: {
  label: string;
  items: readonly { id: string; title: string; note?: string }[];
  value: string | undefined;
  onValue: (id: string) => void;
}): ReactNode {
  return (
    <nav
      aria-label={label}
      className="card flex max-h-56 min-w-0 flex-col gap-0.5 overflow-y-auto p-1.5 md:max-h-[72vh]"
    >
      {items.map(({ id, title, note }) => (
        <button
          key={id}
          type="button"
          aria-current={id === value || undefined}
          onClick={() => onValue(id)}
          className="shrink-0 rounded-lg px-2.5 py-1.5 text-left -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent/10"
        >
          <span className="block truncate font-medium">{title}</span>
          {note && (
            <span title={note} className="block truncate text-muted text-xs">
              {note}
            </span>
          )}
        </button>
      ))}
      {items.length === 0 && <p className="p-2 text-muted">Nothing matches.</p>}
    </nav>
  );
}
