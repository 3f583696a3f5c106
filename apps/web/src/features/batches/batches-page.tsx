"use client";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { PlusIcon, SheetIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { UnattendedPage } from "@/features/unattended/unattended-page";
import { api } from "@/lib/api";
import { useCan } from "@/lib/session";
import { Button } from "@/ui/button";
import { Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Empty, Loaded, Table } from "@/ui/page";
import { useShowMore } from "@/ui/show-more";
import { BatchDialog } from "./batch-dialog";
import { BatchProgress } from "./batch-progress";

export function BatchesPage(): ReactNode {
  const { limit, more } = useShowMore(50);
  const query = useQuery(api.batches.list.queryOptions({ limit }, { placeholderData: keepPreviousData }));
  const [adding, setAdding] = useState(false);
  return (
    <UnattendedPage
      actions={
        useCan("run") && (
          <Button variant="primary" onClick={() => setAdding(true)}>
            <PlusIcon />
            New batch
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(batches) =>
          batches.length === 0 ? (
            <Empty icon={SheetIcon} title="No batches yet">
              Upload a spreadsheet as CSV, and a graph runs once for each row.
            </Empty>
          ) : (
            <Table headings={["File", "Graph", "Progress", "Started by", "Started"]}>
              {batches.map((batch) => (
                <tr key={batch.id} className="relative hover:bg-sunken/60">
                  <td>
                    <Link href={`/jobs/batches/${batch.id}`} className="font-medium after:absolute after:inset-0">
                      {batch.name}
                    </Link>
                  </td>
                  <td>{batch.title}</td>
                  <td>
                    <BatchProgress batch={batch} />
                  </td>
                  <td className="text-muted">{batch.startedBy}</td>
                  <td className="text-muted">
                    <Time iso={batch.createdAt} />
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
      {more(query.data ?? [])}
      {adding && <BatchDialog onClose={() => setAdding(false)} />}
    </UnattendedPage>
  );
}
