import type { ReactNode } from "react";
import { Code, Notice } from "./display";

/** A secret that is not stored in a form that could be shown again. */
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
    <>
      <Notice tone="warn">Copy it now. It is shown only this once.</Notice>
      <Code label={label} value={secret} />
      {children}
    </>
  );
}
