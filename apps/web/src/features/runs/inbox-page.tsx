"use client";
import type { Inbox } from "@slotwork/server/inbox";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { api } from "@/lib/api";
import { useSearchParam } from "@/lib/hooks";
import { Button } from "@/ui/button";
import { Notice, Segments, Time } from "@/ui/display";
import { Link } from "@/ui/link";
import { Empty, Loaded, Page } from "@/ui/page";
import { RequestCard } from "./request-card";
import { SteadyRequests } from "./steady-requests";

const PAGE_SIZE = 20;

function Source({
  request: { runId, title, startedBy, createdAt, batchRow },
}: {
  request: Inbox["requests"][number];
}): ReactNode {
  return (
    <>
      <Link href={`/runs/${runId}`} className="link">
        {title}
      </Link>{" "}
      · {startedBy} · <Time iso={createdAt} />
      {batchRow && (
        <span className="wrap-anywhere block">
          Row {batchRow.line} of{" "}
          <Link href={`/jobs/batches/${batchRow.batchId}`} className="link">
            {batchRow.batch}
          </Link>
          {batchRow.excerpt && `: ${batchRow.excerpt}`}
        </span>
      )}
    </>
  );
}

export function InboxPage(): ReactNode {
  const [whose, setWhose] = useSearchParam("for");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const query = useQuery(
    api.inbox.list.queryOptions({ limit, mine: whose === "me" }, { placeholderData: keepPreviousData }),
  );
  const dismiss = useMutation(api.inbox.dismiss.mutationOptions());
  return (
    <Page
      narrow
      title="Inbox"
      lead="Questions and approvals that runs are waiting for."
      actions={
        <Segments
          label="Whose"
          value={whose ?? ""}
          onValue={setWhose}
          options={[
            ["", "Everyone's"],
            ["me", "Assigned to me"],
          ]}
        />
      }
    >
      <Loaded query={query}>
        {({ requests, notices }) => (
          <>
            <SteadyRequests
              key={`${whose} ${query.isPlaceholderData && limit === PAGE_SIZE}`}
              requests={requests as Inbox["requests"]}
              isCut={requests.length === limit}
              sourceOf={(request) => <Source request={request} />}
            >
              {(request) => (
                <RequestCard request={request} refusals={request.refusals} source={<Source request={request} />} />
              )}
            </SteadyRequests>
            {requests.length === limit && limit < 500 && (
              <Button className="self-center" onClick={() => setLimit(limit + PAGE_SIZE)}>
                Show more
              </Button>
            )}
            {requests.length === 500 && (
              <p className="text-center text-muted">
                These are the newest 500. Older ones appear as these are answered.
              </p>
            )}
            {/* A new one comes last, so that none slides under the pointer. */}
            {notices.toReversed().map(({ id, message, link, createdAt }) => (
              <Notice key={id} tone="warn">
                {message}
                <div className="mt-1 flex flex-wrap gap-3 text-xs">
                  <Time iso={createdAt} />
                  <Link href={link} className="link">
                    Open
                  </Link>
                  <button type="button" className="link" onClick={() => dismiss.mutate({ id })}>
                    Dismiss
                  </button>
                </div>
              </Notice>
            ))}
            {requests.length + notices.length === 0 && (
              <Empty icon={InboxIcon} title="Nothing is waiting">
                When a run needs an answer or an approval, it shows up here.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
