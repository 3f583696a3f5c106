import type { StepType } from "@slotwork/core/graph";
import type { LucideIcon } from "lucide-react";
import {
  CircleDashedIcon,
  ListChecksIcon,
  MessageCircleQuestionIcon,
  SparklesIcon,
  SplitIcon,
  TextIcon,
  WrenchIcon,
} from "lucide-react";
import type { Tone } from "@/ui/cn";

export const STEP_LOOKS: Record<StepType, { icon: LucideIcon; tone: Tone; purpose: string; promptLabel: string }> = {
  generate: {
    icon: SparklesIcon,
    tone: "accent",
    purpose: "Calls a model, and the tools that it asks for.",
    promptLabel: "Prompt",
  },
  compose: {
    icon: TextIcon,
    tone: "good",
    purpose: "Fills a text, or builds JSON. No model is called.",
    promptLabel: "Text",
  },
  plan: {
    icon: ListChecksIcon,
    tone: "info",
    purpose: "A model splits an objective into tasks, and carries them out.",
    promptLabel: "Objective",
  },
  ask: { icon: MessageCircleQuestionIcon, tone: "warn", purpose: "Asks a person a question.", promptLabel: "Question" },
  call: { icon: WrenchIcon, tone: "rose", purpose: "Calls one tool. No model is called.", promptLabel: "Note" },
  route: { icon: SplitIcon, tone: "info", purpose: "Takes one of several branches.", promptLabel: "What to route on" },
  placeholder: {
    icon: CircleDashedIcon,
    tone: "neutral",
    purpose: "An imported step that has no counterpart here.",
    promptLabel: "Prompt",
  },
};
