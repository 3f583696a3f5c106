import { connectSteps, moveSteps } from "@slotwork/core/edit";
import { downstreamOf, MAIN_SCOPE } from "@slotwork/core/graph";
import {
  Background,
  type Node as Card,
  Controls,
  type OnNodesChange,
  ReactFlow,
  useReactFlow,
  type Edge as Wire,
} from "@xyflow/react";
import equal from "fast-deep-equal";
import { SparklesIcon } from "lucide-react";
import type { ReactNode, RefObject } from "react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { LiveDeclaration } from "@/features/editor/panel/live-declaration";
import { addNewStep } from "@/features/editor/state/commands";
import { CARD } from "@/features/editor/state/places";
import type { Editor } from "@/features/editor/state/store";
import { useEditorState, useGraphEditor } from "@/features/editor/state/store";
import { useLatest } from "@/lib/hooks";
import { Button } from "@/ui/button";
import { Empty } from "@/ui/page";
import { placesOf, tidy, wiresOf } from "./layout";
import { StepCard } from "./step-card";
import { Toolbar } from "./toolbar";
import { useCanvasKeys } from "./use-canvas-keys";

const NODE_TYPES = { step: StepCard };
const FIT = { maxZoom: 1, padding: "32px" } as const;

/** React Flow's own copy of the cards, which also holds their sizes and where they are in the middle of a drag. */
function useCards(editor: Editor, onChosenElsewhere: () => void): [Card[], OnNodesChange] {
  const places = useEditorState(({ document, scopeId }) => placesOf(document, scopeId));
  const selected = useEditorState((state) => state.selected);
  const [cards, setCards] = useState<Card[]>([]);
  const pickedHere = useRef(selected);
  const chosenElsewhere = useLatest(onChosenElsewhere);
  useEffect(() => {
    if (selected.length > 0 && !equal(selected, pickedHere.current)) chosenElsewhere.current();
  }, [selected, chosenElsewhere]);
  useLayoutEffect(
    () =>
      setCards((before) => {
        const known = new Map(before.map((card) => [card.id, card]));
        const chosen = new Set(selected);
        return (JSON.parse(places) as Card[]).map((place) => {
          const old = known.get(place.id);
          const card = {
            data: {},
            ...old,
            ...(old?.dragging ? {} : place),
            id: place.id,
            type: "step",
            selected: chosen.has(place.id),
          } as Card;
          return old && equal(old, card) ? old : card;
        });
      }),
    [places, selected],
  );
  const onChanges: OnNodesChange = (changes) => {
    setCards((before) => changes.applyTo(before));
    const picks = changes.getByType("select");
    const chosen = new Set(editor.state.selected);
    for (const pick of picks) chosen[pick.selected ? "add" : "delete"](pick.id);
    if (picks.length > 0) pickedHere.current = [...chosen];
    if (picks.length > 0) editor.set({ selected: [...chosen], ...(chosen.size > 0 && { tab: "step" }) });
    const dropped = changes
      .getByType("position")
      .flatMap(({ id, position, dragging }) => (position && !dragging ? [[id, position] as const] : []));
    if (dropped.length > 0) editor.edit((document, scopeId) => moveSteps(document, scopeId, new Map(dropped)));
  };
  return [cards, onChanges];
}

/** Brings a step into view when it is chosen from elsewhere, or is new. */
function useReveal(cards: readonly Card[], frame: RefObject<HTMLDivElement | null>): void {
  const flow = useReactFlow();
  const [first] = cards.filter(({ selected, measured }) => selected && measured);
  const shown = useLatest({ first, count: cards.length });
  const id = first?.id;
  useEffect(() => {
    const { first: card, count } = shown.current;
    const box = frame.current?.getBoundingClientRect();
    if (!id || !card || !box || card.dragging) return;
    const { x, y } = flow.flowToScreenPosition(card.position);
    const zoom = flow.getZoom();
    if (x >= box.left && y >= box.top && x + CARD.width * zoom <= box.right && y + CARD.height * zoom <= box.bottom)
      return;
    void (count <= 4
      ? flow.fitView(FIT)
      : flow.setCenter(card.position.x + CARD.width / 2, card.position.y + CARD.height / 2, { zoom, duration: 200 }));
  }, [id, flow, frame, shown]);
}

export function Canvas(): ReactNode {
  const editor = useGraphEditor();
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const { wireText, readOnly, isSubgraph } = useEditorState((state) => ({
    wireText: wiresOf(state.document, state.scopeId),
    readOnly: state.readOnly,
    isSubgraph: state.scopeId !== MAIN_SCOPE,
  }));
  const [wires, setWires] = useState<Wire[]>([]);
  // Otherwise Delete would take a wire that was chosen earlier along with the step.
  const [cards, onCardChanges] = useCards(editor, () => setWires(JSON.parse(wireText)));
  useLayoutEffect(() => setWires(JSON.parse(wireText)), [wireText]);
  useCanvasKeys(editor, () => wires.filter(({ selected }) => selected));
  useReveal(cards, frame);
  const mayWire = (source: string, target: string): boolean =>
    !downstreamOf(editor.state.document, editor.state.scopeId, [target]).has(source);
  const wire = (source: string, target: string): void => {
    if (mayWire(source, target)) editor.edit((document, scopeId) => connectSteps(document, scopeId, source, target));
    else if (source !== target) toast.error("With that wire, steps would wait for each other.");
  };
  const tidyUp = (): void => {
    editor.edit(tidy);
    requestAnimationFrame(() => flow.fitView(FIT));
  };
  return (
    <div ref={frame} className="relative flex h-full flex-col bg-page">
      <Toolbar onTidy={tidyUp} />
      <div className="relative min-h-0 flex-1">
        <ReactFlow
          nodes={cards}
          edges={wires}
          nodeTypes={NODE_TYPES}
          fitView
          fitViewOptions={FIT}
          minZoom={0.1}
          deleteKeyCode={null}
          nodesDraggable={!readOnly}
          nodesConnectable={!readOnly}
          onNodesChange={onCardChanges}
          onEdgesChange={(changes) => setWires((before) => changes.applyTo(before))}
          onNodeClick={() => editor.set({ tab: "step" })}
          isValidConnection={({ source, target }) => mayWire(source, target)}
          onConnect={({ source, target }) => wire(source, target)}
          onConnectEnd={({ target }, { isValid, fromNode, fromHandle }) => {
            // A wire that is dropped anywhere on a card connects too.
            const other =
              !isValid && target instanceof Element && target.closest<HTMLElement>(".react-flow__node")?.dataset.id;
            if (other && fromNode) fromHandle?.type === "source" ? wire(fromNode.id, other) : wire(other, fromNode.id);
          }}
        >
          <Background gap={20} color="var(--color-edge)" />
          <Controls
            showInteractive={false}
            className="m-3 overflow-hidden rounded-lg border shadow-card"
            fitViewOptions={FIT}
          />
        </ReactFlow>
        {cards.length === 0 && !readOnly && (
          <div className="absolute inset-0 grid place-items-center p-6">
            <div className="rounded-xl bg-surface">
              <Empty icon={SparklesIcon} title="Start with a prompt">
                Add a step, then type @ in its prompt to give it a parameter.
                <Button variant="primary" onClick={() => addNewStep(editor, "generate")}>
                  Add the first step
                </Button>
              </Empty>
            </div>
          </div>
        )}
      </div>
      {isSubgraph && (
        <div className="max-h-[55%] shrink-0 overflow-y-auto p-3 pt-0">
          <LiveDeclaration />
        </div>
      )}
    </div>
  );
}
