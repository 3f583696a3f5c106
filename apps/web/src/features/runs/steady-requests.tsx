import type { OpenRequest } from "@slotwork/server/runs";
import type { ReactNode } from "react";
import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Drafts } from "@/features/values/values-form";
import { describeDrafts } from "@/features/values/values-form";
import { useKept, useKeptForms } from "@/lib/kept";
import { Button } from "@/ui/button";
import { Block, Code } from "@/ui/display";

/** How long after a card has moved a click may still have been meant for what was there before. */
const SETTLE_MS = 800;

const SteadyContext = createContext({ hasJustMoved: false, onAnswered: (_id: string): void => {} });
export const useSteadiness = (): { hasJustMoved: boolean; onAnswered: (id: string) => void } =>
  useContext(SteadyContext);

export const commentKey = (requestId: string): string => `comment ${requestId}`;

/** Keeps its height when its request goes, so that the cards below stay where they are. */
function Place({
  id,
  isGone,
  source,
  onClear,
  children,
}: {
  id: string;
  isGone: boolean;
  source: ReactNode;
  onClear: () => void;
  children: ReactNode;
}): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    if (isGone || !element.current) return;
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [isGone]);
  const [kept, keep] = useKept<Drafts>(id);
  const [comment, keepComment] = useKept<string>(commentKey(id));
  const typed = [kept && describeDrafts(kept), comment].filter(Boolean).join("\n");
  if (!isGone) return <div ref={element}>{children}</div>;
  return (
    <div
      style={{ minHeight: height }}
      className="flex flex-col items-center justify-center gap-2 rounded-xl border border-dashed p-4 text-muted"
    >
      This one no longer waits here: it has been answered or reassigned, or its run has ended.
      {source && <p className="text-center text-xs">{source}</p>}
      {typed && (
        <div className="w-full">
          <Block title="What you had typed. The run shows which answer it took.">
            <Code label="Typed answer" value={typed} />
          </Block>
        </div>
      )}
      <Button
        small
        onClick={() => {
          keep(undefined);
          keepComment(undefined);
          onClear();
        }}
      >
        Clear
      </Button>
    </div>
  );
}

/**
 * Requests that do not move under the pointer. A new one comes last, and one that someone else answers leaves a gap. With
 * `isCut`, older requests than these exist, so one that is missing from the end may still be waiting.
 */
export function SteadyRequests<Request extends OpenRequest>({
  requests,
  isCut,
  sourceOf,
  children,
}: {
  requests: readonly Request[];
  isCut?: boolean;
  /** Names a gap's run, in a list of several. */
  sourceOf?: (request: Request) => ReactNode;
  children: (request: Request) => ReactNode;
}): ReactNode {
  const [shown, setShown] = useState(requests);
  const kept = useKeptForms();
  const [cleared, setCleared] = useState<string[]>([]);
  const open = new Map(requests.map((request) => [request.id, request]));
  const known = new Set(shown.map(({ id }) => id));
  const oldest = requests.at(-1)?.createdAt ?? "";
  const isGone = ({ id, createdAt }: Request): boolean => !open.has(id) && !(isCut && createdAt <= oldest);
  const all = [...shown, ...requests.filter(({ id }) => !known.has(id))].filter(
    ({ id }) => open.has(id) || !cleared.includes(id),
  );
  // A gap at the end holds nothing in place, but it may hold what was typed.
  const list = all.slice(
    0,
    all.findLastIndex((request) => !isGone(request) || kept.has(request.id) || kept.has(commentKey(request.id))) + 1,
  );
  const order = list.map(({ id }) => id).join();
  const [moves, setMoves] = useState(0);
  const [settledMoves, setSettledMoves] = useState(0);
  if (order !== shown.map(({ id }) => id).join()) {
    setShown(list);
    if (shown.some(({ id }, place) => list[place]?.id !== id)) setMoves(moves + 1);
  }
  useEffect(() => {
    const timer = setTimeout(() => setSettledMoves(moves), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moves]);
  const clear = (id: string): void => setCleared((ids) => [...ids, id]);
  return (
    <SteadyContext value={{ hasJustMoved: moves !== settledMoves, onAnswered: clear }}>
      {list.map((request) => (
        <Place
          key={request.id}
          id={request.id}
          isGone={isGone(request)}
          source={sourceOf?.(request)}
          onClear={() => clear(request.id)}
        >
          {children(open.get(request.id) ?? request)}
        </Place>
      ))}
    </SteadyContext>
  );
}
