import type { ReactNode } from "react";
import { Code, Notice } from "./display";

/** A secret that is not stored in a form that could be shown again. A stray click does not close its dialog. */
export function ShownOnce({
  label,
  secret,
  children,
}: {
  label: string;
  secret: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div data-shown-once className="flex flex-col gap-4">
      <Notice tone="warn">Copy it now. It is shown only this once.</Notice>
      <Code label={label} value={secret} />
      {children}
    </div>
  );
}
