import { textPart } from "../template/content.ts";
import type { NeededGrant } from "./events.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./scheduler.ts";

export function describeNeededGrant({ connection, person }: NeededGrant): string {
  return `${person ?? "An admin"} must connect "${connection}" before its tools can be called.`;
}

/** Waits until a connection has the grant that a call needs. */
export function* waitForGrant(frame: Frame, connect: NeededGrant): Flow<void> {
  const cause = describeNeededGrant(connect);
  if (frame.state.setup.onMissing === "ask")
    yield* frame.ask({ kind: "parameters", connect, fields: [], question: [textPart(cause)] });
  else
    yield* frame.failUntilRetried(
      {
        ...frame.hideFromModel(cause, "A tool that it needs is not connected."),
        fix: "Connect it on the Connections page, then retry.",
      },
      frame.state.outermost,
    );
}
