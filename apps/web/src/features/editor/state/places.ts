import type { Position } from "@slotwork/core/edit";
import { positionOf } from "@slotwork/core/edit";
import type { Step } from "@slotwork/core/graph";

export const CARD = { width: 256, height: 128, gap: 84 };
const CARDS_IN_A_ROW = 4;
const NEXT_BELOW = CARD.height + CARD.gap / 2;

/** A file that was written by hand gives no places. */
const placeInRows = (index: number): Position => ({
  x: (index % CARDS_IN_A_ROW) * (CARD.width + CARD.gap),
  y: Math.floor(index / CARDS_IN_A_ROW) * (CARD.height + CARD.gap),
});

/** Where each step's card stands. Two people can add steps at one spot, and the later card then stands below. */
export function cardPlaces(steps: readonly Step[]): Map<string, Position> {
  const tryNext = new Map<string, number>();
  return new Map(
    steps.map((step, index) => {
      const { x, y: wanted } = step.metadata.visual ? positionOf(step) : placeInRows(index);
      let y = wanted;
      while (tryNext.has(`${x} ${y}`)) y = tryNext.get(`${x} ${y}`) as number;
      // A place so far off that adding changes nothing would be tried for ever.
      if (y + NEXT_BELOW > y) for (const taken of [wanted, y]) tryNext.set(`${x} ${taken}`, y + NEXT_BELOW);
      return [step.id, { x, y }];
    }),
  );
}

/** To the right of a step, or else of the last, and below whatever is there. */
export function freePlace(steps: readonly Step[], beside: string | undefined): Position {
  const places = cardPlaces(steps);
  const taken = [...places.values()];
  const anchor = places.get(beside ?? "") ?? taken.at(-1);
  if (!anchor) return { x: 0, y: 0 };
  const spot = { x: anchor.x + CARD.width + CARD.gap, y: anchor.y };
  while (taken.some(({ x, y }) => Math.abs(x - spot.x) < CARD.width && Math.abs(y - spot.y) < CARD.height))
    spot.y += NEXT_BELOW;
  return spot;
}
