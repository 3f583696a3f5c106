import { keepPreviousData } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useId } from "react";
import { errorText, isRefusal } from "@/lib/api";
import { Button } from "./button";
import { cn } from "./cn";
import { IconTile, Notice } from "./display";
import { Link } from "./link";

export function Page({
  title,
  lead,
  actions,
  narrow,
  children,
}: {
  title: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={cn("mx-auto flex w-full flex-col gap-5 px-4 py-6 md:px-8 md:py-8", narrow ? "max-w-3xl" : "max-w-6xl")}
    >
      <header className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0 flex-1 basis-64">
          <h1 className="wrap-anywhere font-semibold text-2xl tracking-tight">{title}</h1>
          {lead && <div className="mt-1 text-muted">{lead}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Panel({
  title,
  lead,
  aside,
  children,
}: {
  title: string;
  lead?: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className="card flex min-w-0 flex-col gap-4 p-5">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="wrap-anywhere font-semibold">{title}</h2>
          {lead && <p className="mt-0.5 text-muted">{lead}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function PageTabs({ tabs }: { tabs: (readonly [href: string, label: string] | false)[] }): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label="Sections" className="flex gap-5 overflow-x-auto border-b">
      {tabs.map(
        (tab) =>
          tab && (
            <Link
              key={tab[0]}
              href={tab[0]}
              aria-current={pathname === tab[0] ? "page" : undefined}
              className="whitespace-nowrap border-transparent border-b-2 pb-2 font-medium text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {tab[1]}
            </Link>
          ),
      )}
    </nav>
  );
}

export function Empty({ icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-xl border border-edge/70 border-dashed px-6 py-12 text-center">
      <IconTile icon={icon} className="size-10" />
      <p className="font-semibold">{title}</p>
      <div className="flex max-w-md flex-col items-center gap-3 text-muted">{children}</div>
    </div>
  );
}

/** A query's loading and error states, and its data once there is some. */
export function Loaded<Data>({
  query: { data, error, refetch, isPlaceholderData, failureReason, errorUpdateCount },
  children,
}: {
  query: {
    data: Data | undefined;
    error: unknown;
    refetch: () => unknown;
    isPlaceholderData?: boolean;
    failureReason?: unknown;
    errorUpdateCount?: number;
  };
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (data !== undefined && !isRefusal(error))
    return (
      <>
        {isPlaceholderData && (
          <div
            role="progressbar"
            aria-label="Updating the list"
            className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-accent"
          />
        )}
        {isPlaceholderData && Boolean(failureReason || errorUpdateCount) && (
          <Notice tone="warn">
            {failureReason ? errorText(failureReason) : "Trying again."} What is below is for your earlier choice.
          </Notice>
        )}
        {children(data)}
      </>
    );
  if (error)
    return (
      <Notice tone="bad">
        {errorText(error)}{" "}
        {!isRefusal(error) && (
          <button type="button" className="link" onClick={() => refetch()}>
            Try again
          </button>
        )}
      </Notice>
    );
  return (
    <div role="status" aria-label="Loading" className="flex animate-pulse flex-col gap-2">
      {["w-full", "w-11/12", "w-2/3"].map((width) => (
        <div key={width} className={cn("h-10 rounded-lg bg-sunken", width)} />
      ))}
    </div>
  );
}

/** A heading can be a user's text, so each of its characters is escaped. */
const cssText = (text: string): string =>
  `"${[...text].map((letter) => `\\${letter.codePointAt(0)?.toString(16)} `).join("")}"`;

function headingRules(id: string, headings: readonly string[]): string {
  return headings
    .map((heading, column) => `[id="${id}"] td:nth-child(${column + 1}) { --heading: ${cssText(heading)} }`)
    .join("");
}

/** An empty heading is a column of actions. */
export function Table({ headings, children }: { headings: readonly string[]; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div tabIndex={0} className="card relative overflow-x-auto">
      <style>{headingRules(id, headings)}</style>
      <table id={id} className={cn("data-table", headings.at(-1) === "" && "has-actions")}>
        <thead>
          <tr>
            {[...headings.entries()].map(([column, heading]) => (
              <th key={column} scope="col">
                {heading || <span className="sr-only">Actions</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export const BY_CURSOR = {
  getNextPageParam: <Cursor,>(page: { nextCursor: Cursor }): Cursor => page.nextCursor,
  placeholderData: keepPreviousData,
};

export function MoreButton({
  query,
}: {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => unknown };
}): ReactNode {
  return (
    query.hasNextPage && (
      <Button className="self-center" busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
        Show more
      </Button>
    )
  );
}
