import { useCallback, useEffect, useRef } from "react";
import { toast } from "sonner";
import { useLatest } from "@/lib/hooks";

/**
 * A dialog goes with the row or the button that it belongs to, as after a deletion or a change of role. This says so if it held
 * input. Call what it gives when the person sends or discards that input.
 */
export function useTellIfDropped(title: string, holdsInput: boolean): () => void {
  const wouldDrop = useRef(false);
  const latestTitle = useLatest(title);
  useEffect(() => {
    wouldDrop.current = holdsInput;
  }, [holdsInput]);
  useEffect(() => {
    const { pathname } = location;
    return () => {
      if (wouldDrop.current && location.pathname === pathname)
        toast.warning(
          `“${latestTitle.current}” closed because of a change elsewhere. What you entered there is not saved.`,
          {
            duration: 30_000,
          },
        );
    };
  }, [latestTitle]);
  return useCallback(() => {
    wouldDrop.current = false;
  }, []);
}
