/** Why a form cannot be sent yet. Whatever is the cause marks its own element, with `holdsForm`. */
const REASONS = {
  mistake: "Nothing was sent. Mend the marked field first.",
  upload: "Nothing was sent, since a file was still uploading. Try again once it is there.",
  clash: "Nothing was sent. Choose first whose change should stay.",
};

export function holdsForm(reason: keyof typeof REASONS | undefined): { "data-holds-form"?: string } {
  return { "data-holds-form": reason && REASONS[reason] };
}

export const MEND_FIRST = "Mend or clear the marked field first, or what you typed would be lost.";

export const CONTROLS = "input, textarea, select, button";

/** Puts the focus on the first thing that holds a form back, and gives the reason. */
export function focusHold(within: ParentNode | null): string | undefined {
  const hold = within?.querySelector<HTMLElement>("[data-holds-form]");
  (hold?.querySelector<HTMLElement>("[aria-invalid=true]") ?? hold?.querySelector<HTMLElement>(CONTROLS))?.focus();
  return hold?.dataset.holdsForm;
}
