import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import { useRef } from "react";
import { PopoverBody } from "./overlay";

/** A popover beside something that React does not own, such as a place in a text. */
export function Anchored({
  label,
  rect,
  keepFocus,
  className,
  onClose,
  children,
}: {
  label: string;
  rect: () => DOMRect | null | undefined;
  keepFocus?: boolean;
  className?: string;
  onClose?: () => void;
  children: ReactNode;
}): ReactNode {
  const last = useRef(new DOMRect());
  const anchor = { current: { getBoundingClientRect: (): DOMRect => (last.current = rect() ?? last.current) } };
  return (
    <Popover.Root open onOpenChange={onClose}>
      <Popover.Anchor virtualRef={anchor} />
      <PopoverBody
        label={label}
        align="start"
        className={className}
        onOpenAutoFocus={(event) => keepFocus && event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
        onFocusOutside={(event) => keepFocus && event.preventDefault()}
      >
        {children}
      </PopoverBody>
    </Popover.Root>
  );
}
