import { filterKeys, truncate } from "@slotwork/core/common";
import type { Period } from "@slotwork/core/usage";
import { dayAfter } from "@slotwork/core/usage";
import { DownloadIcon } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useEffect, useState } from "react";
import * as z from "zod";
import { setSearchParams, useIsHydrated, useSearchParam } from "@/lib/hooks";
import { useSession } from "@/lib/session";
import { inTeam } from "@/lib/tab-team";
import { Button } from "./button";
import { Input } from "./form";

// A list's filters live in the address, so that a reload, a link and Back keep them.

export function FilterBar({ children }: { children: ReactNode }): ReactNode {
  return <search className="flex flex-wrap items-center gap-2 [&>.control]:w-38">{children}</search>;
}

const TYPING_MS = 250;

/** What is typed reaches the address after a pause. */
function TypedFilter({ name, ...props }: ComponentProps<"input"> & { name: string }): ReactNode {
  const [stored = ""] = useSearchParam(name);
  const [typed, setTyped] = useState<string>();
  if (typed === stored) setTyped(undefined);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => setSearchParams({ [name]: typed }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [name, typed]);
  return (
    <Input
      value={typed ?? stored}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => typed !== undefined && setSearchParams({ [name]: typed })}
      {...props}
    />
  );
}

export function TextFilter({ label, ...props }: ComponentProps<"input"> & { name: string; label: string }): ReactNode {
  return <TypedFilter type="search" aria-label={label} placeholder={label} maxLength={300} {...props} />;
}

const ENDS = [
  ["from", "From"],
  ["to", "To"],
] as const;

export function DaysFilter(): ReactNode {
  const fields = ENDS.map(([name, label]) => (
    // biome-ignore lint/a11y/noLabelWithoutControl: TypedFilter is an input.
    <label key={name} className="flex items-center gap-1.5 text-muted">
      {label}
      <TypedFilter name={name} type="date" max="2999-12-31" className="w-36 text-ink" />
    </label>
  ));
  const [days, written] = [useDays(), useTextFilters("from", "to")];
  const unread = ENDS.find(([name]) => written[name] && !days[name]);
  const problem = unread
    ? `${unread[1]} is not applied: "${truncate(written[unread[0]] ?? "", 40)}" is no day from 1971 to 2998.`
    : isReversed(days) && "From is after To.";
  return (
    <div className="flex flex-wrap items-center gap-2">
      {fields}
      {problem && (
        <p role="alert" className="text-bad text-xs">
          {problem}
        </p>
      )}
    </div>
  );
}

export const isReversed = ({ from, to }: Period): boolean => Boolean(from && to && from > to);

/** The days in the address. A year that is still being typed, such as 0020, is none. */
export function useDays(): Period {
  const parameters = useSearchParams();
  const day = (name: string): string | undefined => {
    const text = parameters.get(name) ?? "";
    return z.iso.date().safeParse(text).success && text >= "1971" && text < "2999" ? text : undefined;
  };
  return { from: day("from"), to: day("to") };
}

/** The same, as the moments at which they begin and end where the reader is. */
export function useLocalPeriod(): Period {
  const { from, to } = useDays();
  const startOf = (day: string): string => new Date(`${day}T00:00`).toISOString();
  return { from: from && startOf(from), to: to && startOf(dayAfter(to)) };
}

export function useTextFilters<Name extends string>(...names: Name[]): Partial<Record<Name, string>> {
  const parameters = useSearchParams();
  return Object.fromEntries(names.map((name) => [name, parameters.get(name) || undefined])) as Partial<
    Record<Name, string>
  >;
}

export function CsvButton({
  route,
  filter = {},
}: {
  route: string;
  filter?: Record<string, string | boolean | undefined>;
}): ReactNode {
  const query = new URLSearchParams(filterKeys(filter, (name) => Boolean(filter[name])) as Record<string, string>);
  const href = inTeam(query.size > 0 ? `${route}?${query}` : route, useSession().teamId);
  // The server would work the period out in its own time zone, and hydration corrects no attribute.
  const isHydrated = useIsHydrated();
  return (
    <Button asChild>
      <a download href={isHydrated ? href : undefined}>
        <DownloadIcon />
        Download CSV
      </a>
    </Button>
  );
}
