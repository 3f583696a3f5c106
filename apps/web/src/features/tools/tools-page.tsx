"use client";
import type { Json, JsonObject } from "@slotwork/core/common";
import { parseJson, quoteList, stringifyJson } from "@slotwork/core/common";
import type { DeclarationPreview, DeclareOptions } from "@slotwork/core/declaration";
import { declaredSchema } from "@slotwork/core/declaration";
import { parseGraphToolId, rulesFor } from "@slotwork/core/layer";
import { exampleOf } from "@slotwork/core/schema";
import type { ToolSummary } from "@slotwork/core/signature";
import { AVOIDABLE, mayAvoidContexts } from "@slotwork/core/team";
import type { Verdict } from "@slotwork/core/visibility";
import type { ToolMatrix } from "@slotwork/server/contexts";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMemo, useState } from "react";
import { ContextSelect, usePolicy } from "@/features/team/context-select";
import { ArgumentList } from "@/features/values/parts-view";
import { api, errorText } from "@/lib/api";
import { useDebounced, useSearchParam } from "@/lib/hooks";
import { useKept } from "@/lib/kept";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/display";
import { Input, ParsedText } from "@/ui/form";
import { Link } from "@/ui/link";
import { Loaded, Page, Panel } from "@/ui/page";
import { SideList } from "@/ui/side-list";
import { DeclarationView, FormatSelect } from "./declaration-view";
import { Matrix } from "./matrix";
import { useTeamTools } from "./use-tools";

function TryCall({ tool, context }: { tool: string; context?: string }): ReactNode {
  const [typed, setSent] = useKept<Json>(`tried ${tool}`);
  const declaration = useQuery(api.tools.declare.queryOptions({ tool, context, format: "mcp" })).data?.declaration as
    | JsonObject
    | undefined;
  const example = useMemo(() => (declaration ? exampleOf(declaredSchema(declaration)) : {}), [declaration]);
  const sent = typed === undefined ? example : typed;
  const [problem, setProblem] = useState<string>();
  const tried = useDebounced(sent);
  // Known from the first failed try, while `error` waits for the last.
  const { data, failureReason: error } = useQuery(api.tools.tryCall.queryOptions({ tool, context, arguments: tried }));
  const {
    verdict: lastVerdict,
    approval,
    approvalReason,
  } = (data ?? {}) as {
    verdict?: Verdict;
    approval?: boolean;
    approvalReason?: string;
  };
  // A verdict is shown only beside the arguments that it is about.
  const verdict = problem || error || tried !== sent ? undefined : lastVerdict;
  return (
    <Panel title="Try a call" lead="It passes the gate, and is not sent.">
      <ParsedText
        code
        label="Arguments from the model"
        value={sent}
        print={(value) => stringifyJson(value, 2)}
        parse={(text) => parseJson(text.trim() || "{}")}
        onValue={setSent}
        keptAs={`tried text ${tool}`}
        onProblem={setProblem}
      />
      {error && <Notice tone="bad">{errorText(error)}</Notice>}
      {verdict?.outcome === "admitted" && (
        <>
          <Notice tone="good">
            {approval ? "Admitted, once a person approves." : "Admitted."} {approvalReason} The tool would get:
          </Notice>
          <ArgumentList values={verdict.effective} origins={verdict.origins} caller="from the model" />
        </>
      )}
      {verdict?.outcome === "incomplete" && (
        <Notice>Admitted, once the run supplies {quoteList(verdict.needs.map(({ argument }) => argument))}.</Notice>
      )}
      {verdict?.outcome === "rejected" && (
        <Notice tone="warn">
          <b className="font-semibold">Rejected.</b> The model is told: {verdict.message}
          {verdict.reason !== verdict.message && `\n\nThe real reason: ${verdict.reason}`}
        </Notice>
      )}
    </Panel>
  );
}

function ToolDetails({ tool }: { tool: ToolSummary }): ReactNode {
  const [context, setContext] = useSearchParam("context");
  const [options, setOptions] = useState<DeclareOptions>({ format: "openai" });
  const policy = usePolicy();
  const matrix = useQuery(api.tools.matrix.queryOptions({ tool: tool.id }));
  const preview = useQuery(
    api.tools.declare.queryOptions({ tool: tool.id, context, ...options }, { placeholderData: keepPreviousData }),
  );
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <div className="min-w-0 flex-1">
          <h2 className="wrap-anywhere font-semibold text-lg">{tool.title}</h2>
          <p className="wrap-anywhere text-muted">{tool.description}</p>
        </div>
        <Button asChild>
          <Link href={context ? `/contexts?name=${encodeURIComponent(context)}` : "/contexts"}>Edit the rules</Link>
        </Button>
      </div>
      <Loaded query={matrix}>{(data) => <Matrix matrix={data as ToolMatrix} />}</Loaded>
      {policy &&
        mayAvoidContexts(policy) &&
        policy.contexts.some(({ layer }) => rulesFor(layer, tool.id).length > 0) && (
          <Notice tone="warn">{AVOIDABLE}</Notice>
        )}
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Panel title="What the model sees">
          <div className="flex gap-2">
            <FormatSelect value={options} onValue={setOptions} />
            <ContextSelect aria-label="Context" none="Team layer" value={context} onValue={setContext} />
          </div>
          <Loaded query={preview}>{(data) => <DeclarationView preview={data as DeclarationPreview} />}</Loaded>
        </Panel>
        <TryCall tool={tool.id} context={context} />
      </div>
    </div>
  );
}

export function ToolsPage(): ReactNode {
  const query = useQuery(api.tools.list.queryOptions());
  const tools = useTeamTools();
  const [id, setId] = useSearchParam("tool");
  const [search, setSearch] = useState("");
  // Kept, so that the page does not move on when the list changes.
  const [shownId, setShownId] = useState<string>();
  const wanted = id ?? shownId;
  const tool = wanted
    ? tools.find((candidate) => candidate.id === wanted)
    : (tools.find((candidate) => parseGraphToolId(candidate.id)?.subgraph) ?? tools[0]);
  if (tool && !shownId) setShownId(tool.id);
  const listed = tools.filter((candidate) =>
    `${candidate.title} ${candidate.id}`.toLowerCase().includes(search.toLowerCase()),
  );
  return (
    <Page title="Tools" lead="What a model sees of each tool in each context, and why.">
      <Loaded query={query}>
        {() => (
          <div className="grid items-start gap-5 md:grid-cols-[13rem_minmax(0,1fr)]">
            <div className="flex min-w-0 flex-col gap-2">
              <Input
                type="search"
                aria-label="Search tools"
                placeholder="Search"
                value={search}
                onChange={(event) => setSearch(event.target.value)}
              />
              <SideList
                label="Tools"
                value={tool?.id}
                onValue={setId}
                items={listed.map((item) => ({ ...item, note: item.id }))}
              />
            </div>
            {tool ? (
              <ToolDetails key={tool.id} tool={tool} />
            ) : (
              <Notice tone="warn">
                This team has no tool “{wanted}”. It may have been renamed, archived or deleted.
              </Notice>
            )}
          </div>
        )}
      </Loaded>
    </Page>
  );
}
