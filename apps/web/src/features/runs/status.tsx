import type { RunStatus, TraceStatus } from "@slotwork/core/run";
import type { RunView } from "@slotwork/server/runs";
import type { LucideIcon } from "lucide-react";
import {
  BanIcon,
  CircleCheckIcon,
  CircleDashedIcon,
  CircleMinusIcon,
  CirclePauseIcon,
  CircleStopIcon,
  CircleXIcon,
  ClockIcon,
  DramaIcon,
  LoaderCircleIcon,
  TriangleAlertIcon,
} from "lucide-react";
import type { ReactNode } from "react";
import { capitalized, fullTime } from "@/lib/format";
import type { Tone } from "@/ui/cn";
import { cn, TONES } from "@/ui/cn";
import { Badge, Notice } from "@/ui/display";
import { Link } from "@/ui/link";

export type AnyStatus = TraceStatus | RunStatus | "invalid" | "passed";

const STATUSES: Record<AnyStatus, [LucideIcon, Tone]> = {
  pending: [CircleDashedIcon, "neutral"],
  queued: [ClockIcon, "neutral"],
  running: [LoaderCircleIcon, "info"],
  waiting: [CirclePauseIcon, "warn"],
  succeeded: [CircleCheckIcon, "good"],
  passed: [CircleCheckIcon, "good"],
  failed: [CircleXIcon, "bad"],
  invalid: [TriangleAlertIcon, "bad"],
  skipped: [CircleMinusIcon, "neutral"],
  stopped: [CircleStopIcon, "neutral"],
  cancelled: [BanIcon, "neutral"],
};

export function StatusMark({ status }: { status: AnyStatus }): ReactNode {
  const [Icon, tone] = STATUSES[status];
  return (
    <Icon
      role="img"
      aria-hidden={false}
      aria-label={status}
      className={cn(TONES[tone], "bg-transparent", status === "running" && "animate-spin")}
    />
  );
}

export function StatusBadge({ status }: { status: AnyStatus }): ReactNode {
  const [icon, tone] = STATUSES[status];
  return (
    <Badge tone={tone} icon={icon}>
      {capitalized(status)}
    </Badge>
  );
}

export function RehearsalNotice(): ReactNode {
  return (
    <Notice icon={DramaIcon}>
      <b className="font-semibold">This is a rehearsal, not a real model.</b> It repeats the filled prompts and tries
      each tool once, at no cost.{" "}
      <Link href="/connections?add=provider" className="link">
        Add a real model
      </Link>
    </Notice>
  );
}

export function PauseNotice({
  pause,
  what,
}: {
  pause: NonNullable<RunView["pause"]>;
  what: "run" | "batch";
}): ReactNode {
  return (
    <Notice tone="warn">
      The connection “{pause.connection}” has asked for a pause. The {what} goes on by itself at{" "}
      {fullTime(new Date(pause.until))}, or when an admin saves that connection.
    </Notice>
  );
}
