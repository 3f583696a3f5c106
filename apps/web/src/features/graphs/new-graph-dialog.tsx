import { useMutation } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import { CalendarDaysIcon, HandCoinsIcon, InboxIcon, PlusIcon, ReceiptTextIcon, RepeatIcon } from "lucide-react";
import type { ReactNode } from "react";
import { client } from "@/lib/api";
import { IconTile } from "@/ui/display";
import { useNavigate } from "@/ui/link";
import { Modal } from "@/ui/overlay";
import draftAndReview from "../../../../../examples/draft-and-review.json";
import invoiceIntake from "../../../../../examples/invoice-intake.json";
import refundWithApproval from "../../../../../examples/refund-with-approval.json";
import ticketTriage from "../../../../../examples/ticket-triage.json";
import weeklyDigest from "../../../../../examples/weekly-digest.json";
import { UNTITLED } from "./import-dialog";

interface StartingPoint {
  title: string;
  description: string;
}

const BLANK = { title: "Blank graph", description: "Start with one prompt, and type @ for a parameter." };

const STARTING_POINTS: [StartingPoint, LucideIcon][] = [
  [BLANK, PlusIcon],
  [invoiceIntake, ReceiptTextIcon],
  [ticketTriage, InboxIcon],
  [draftAndReview, RepeatIcon],
  [refundWithApproval, HandCoinsIcon],
  [weeklyDigest, CalendarDaysIcon],
];

export function NewGraphDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const create = useMutation({
    mutationFn: (document: StartingPoint): Promise<{ id: string }> =>
      document === BLANK ? client.graphs.create.mutate({ title: UNTITLED }) : client.graphs.import.mutate({ document }),
    onSuccess: ({ id }) => navigate(`/graphs/${id}`),
  });
  return (
    <Modal wide title="New graph" lead="Each example runs as it is, on the rehearsal model too." onClose={onClose}>
      <fieldset disabled={create.isPending || create.isSuccess} className="grid min-w-0 gap-3 sm:grid-cols-2">
        {STARTING_POINTS.map(([document, icon]) => (
          <button
            key={document.title}
            type="button"
            className="card flex gap-3 p-3 text-left transition-colors hover:border-accent disabled:opacity-60"
            onClick={({ detail }) => detail <= 1 && create.mutate(document)}
          >
            <IconTile icon={icon} className="size-8" />
            <span>
              <span className="block font-semibold">{document.title}</span>
              <span className="text-muted text-xs">{document.description.split("\n")[0]}</span>
            </span>
          </button>
        ))}
      </fieldset>
    </Modal>
  );
}
