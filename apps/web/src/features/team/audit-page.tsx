"use client";
import { own } from "@slotwork/core/common";
import { briefValue, changedNames } from "@slotwork/core/run";
import type { AuditRow, CallDecision } from "@slotwork/server/audit";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollTextIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { setSearchParams } from "@/lib/hooks";
import { useCan } from "@/lib/session";
import { useScrollKept } from "@/lib/use-scroll-kept";
import { Block, Code, ExactTime, Folded } from "@/ui/display";
import { CsvButton, DaysFilter, FilterBar, TextFilter, useLocalPeriod, useTextFilters } from "@/ui/filters";
import { Select } from "@/ui/form";
import { Link } from "@/ui/link";
import { BY_CURSOR, Empty, Loaded, MoreButton, Table } from "@/ui/page";
import { AUDIT_AREAS } from "./audit-areas";
import { TeamPage } from "./team-page";

function Decision({
  decision: { tool, context, askedBy, askedWithKey, before, after, comment },
}: {
  decision: CallDecision;
}): ReactNode {
  return (
    <div className="wrap-anywhere mt-1 flex flex-col gap-1.5 text-xs">
      <p className="text-muted">
        <span className="font-mono">{tool}</span>, asked by {askedBy}
        {askedWithKey && ` with the key “${askedWithKey}”`}
        {context && ` in ${context}`}
      </p>
      {after &&
        changedNames(before, after).map((name) => (
          <p key={name}>
            Changed <span className="font-mono">{name}</span> from {briefValue(own(before, name))} to{" "}
            {briefValue(own(after, name))}
          </p>
        ))}
      {comment && <p className="whitespace-pre-line">“{comment}”</p>}
      <Folded title="Arguments">
        <Code label="Arguments as shown" value={before} />
        {after && (
          <Block title="With the edit">
            <Code label="Arguments with the edit" value={after} />
          </Block>
        )}
      </Folded>
    </div>
  );
}

function Row({
  entry: { createdAt, actor, keyName, action, subject, detail, decision, runId },
}: {
  entry: AuditRow;
}): ReactNode {
  return (
    <tr className="align-top">
      <td className="text-muted">
        <ExactTime iso={createdAt} />
      </td>
      <td>
        {actor}
        {keyName && <p className="wrap-anywhere text-muted text-xs">with the key “{keyName}”</p>}
      </td>
      <td className="whitespace-nowrap">{capitalized(action.replace(".", ": ").replaceAll("_", " "))}</td>
      <td>
        {subject}
        {runId && (
          <Link href={`/runs/${runId}`} className="link ml-2 whitespace-nowrap text-xs">
            Open the run
          </Link>
        )}
        {decision ? (
          <Decision decision={decision} />
        ) : (
          <p className="wrap-anywhere whitespace-pre-line font-mono text-muted text-xs">{detail}</p>
        )}
      </td>
    </tr>
  );
}

export function AuditPage(): ReactNode {
  const filter = { ...useTextFilters("area", "actor", "subject"), ...useLocalPeriod() };
  const query = useInfiniteQuery(api.audit.list.infiniteQueryOptions(filter, BY_CURSOR));
  useScrollKept(query.data !== undefined);
  return (
    <TeamPage actions={useCan("administer") && <CsvButton route="/api/audit/export" filter={filter} />}>
      <FilterBar>
        <Select
          aria-label="Area"
          value={filter.area ?? ""}
          options={AUDIT_AREAS}
          onValue={(area) => setSearchParams({ area })}
        />
        <TextFilter name="actor" label="Person or key" />
        <TextFilter name="subject" label="Subject" />
        <DaysFilter />
      </FilterBar>
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.entries.length === 0 ? (
            <Empty icon={ScrollTextIcon} title="Nothing of this kind has happened" />
          ) : (
            <Table headings={["When", "Who", "Did", "To"]}>
              {pages
                .flatMap(({ entries }) => entries as AuditRow[])
                .map((entry) => (
                  <Row key={entry.id} entry={entry} />
                ))}
            </Table>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </TeamPage>
  );
}
