"use client";
import { useInfiniteQuery } from "@tanstack/react-query";
import { ScrollTextIcon } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "@/lib/api";
import { capitalized } from "@/lib/format";
import { useSearchParam } from "@/lib/hooks";
import { Time } from "@/ui/display";
import { Select } from "@/ui/form";
import { BY_CURSOR, Empty, Loaded, MoreButton, Table } from "@/ui/page";
import { TeamPage } from "./team-page";

const AREAS = [
  ["", "Everything"],
  ["team", "The team"],
  ["member", "Members"],
  ["key", "Keys"],
  ["connection", "Connections"],
  ["layer", "Layers"],
  ["graph", "Graphs"],
  ["call", "Approvals"],
  ["schedule", "Schedules"],
  ["webhook", "Webhooks"],
  ["endpoint", "Endpoints"],
  ["folder", "Applied folders"],
] as const;

export function AuditPage(): ReactNode {
  const [area, setArea] = useSearchParam("area");
  const query = useInfiniteQuery(api.audit.list.infiniteQueryOptions({ area }, BY_CURSOR));
  return (
    <TeamPage>
      <Select aria-label="Area" className="w-48" value={area ?? ""} options={AREAS} onValue={setArea} />
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.entries.length === 0 ? (
            <Empty icon={ScrollTextIcon} title="Nothing of this kind has happened" />
          ) : (
            <Table headings={["When", "Who", "Did", "To"]}>
              {pages
                .flatMap(({ entries }) => entries)
                .map(({ id, createdAt, actor, action, subject, detail }) => (
                  <tr key={id} className="align-top">
                    <td className="text-muted">
                      <Time iso={createdAt} />
                    </td>
                    <td>{actor}</td>
                    <td className="whitespace-nowrap">{capitalized(action.replace(".", ": ").replaceAll("_", " "))}</td>
                    <td>
                      {subject}
                      <p className="wrap-anywhere whitespace-pre-line font-mono text-muted text-xs">{detail}</p>
                    </td>
                  </tr>
                ))}
            </Table>
          )
        }
      </Loaded>
      <MoreButton query={query} />
    </TeamPage>
  );
}
