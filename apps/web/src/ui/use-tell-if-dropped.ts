import { useEffect } from "react";
import { toast } from "sonner";
import { useLatest } from "@/lib/hooks";

/** A dialog goes with the row or the button that it belongs to, as after a deletion or a change of role. This says so if it held input. */
export function useTellIfDropped(title: string, holdsInput: () => boolean): void {
  const latest = useLatest({ title, holdsInput });
  useEffect(() => {
    const { pathname } = location;
    return () => {
      if (!latest.current.holdsInput() || location.pathname !== pathname) return;
      const message = `“${latest.current.title}” closed because of a change elsewhere. What you entered there is not saved.`;
      toast.warning(message, { duration: 30_000 });
    };
  }, [latest]);
}
