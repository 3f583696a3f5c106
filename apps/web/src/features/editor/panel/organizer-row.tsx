import type { Chip } from "@slotwork/core/template";
import { ChevronRightIcon } from "lucide-react";
import type { ReactNode } from "react";
import { CHIP_LOOKS } from "@/features/editor/prompt/chip-view";
import { cn } from "@/ui/cn";
import { IconTile } from "@/ui/display";

export function OrganizerRow({
  chipType,
  title,
  note,
  isOpen,
  onToggle,
  summary,
  children,
}: {
  chipType: Chip["type"];
  title: string;
  note: ReactNode;
  isOpen: boolean;
  onToggle: () => void;
  summary?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const { icon, tone } = CHIP_LOOKS[chipType];
  return (
    <section aria-label={title} className="flex flex-col gap-2 rounded-xl border p-2.5">
      <button type="button" aria-expanded={isOpen} className="flex items-center gap-2 text-left" onClick={onToggle}>
        <IconTile icon={icon} tone={tone} />
        <span className="min-w-0 flex-1 truncate font-medium">{title}</span>
        <span className="flex items-center gap-1.5 text-muted text-xs">{note}</span>
        <ChevronRightIcon className={cn("text-muted transition-transform", isOpen && "rotate-90")} />
      </button>
      {summary}
      {isOpen && <div className="flex flex-col gap-3 border-t p-1 pt-3">{children}</div>}
    </section>
  );
}
