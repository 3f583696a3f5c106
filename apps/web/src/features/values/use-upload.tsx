import { messageOf } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import equal from "fast-deep-equal";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { toast } from "sonner";
import { uploadFile } from "@/lib/files";
import { useLatest } from "@/lib/hooks";
import { holdsForm } from "@/ui/holds";
import { useMistake, useUnfinishedInput } from "@/ui/use-typing";

interface Upload {
  /** Several are sent in turn. */
  upload: (...files: File[]) => void;
  /** To be shown in place of the field, so that nothing is entered there that the file would replace. */
  progress: ReactNode;
  /** To be shown at the field. It holds the form back until the file arrives, or is given up. */
  failure: ReactNode;
}

/**
 * An upload ends with its field. One that arrived later would be put into the form as it was then, and undo what came since.
 * `outlastsField` is for an `onDone` that only adds to the newest state. If what the file `replaces` changes meanwhile, it is not attached.
 */
export function useUpload(
  onDone: (file: FileRef) => void,
  { outlastsField = false, replaces }: { outlastsField?: boolean; replaces?: unknown } = {},
): Upload {
  const [share, setShare] = useState<number>();
  const [failedName, setFailedName] = useState<string>();
  const done = useLatest(onDone);
  const replaced = useLatest(replaces);
  const unattached = useRef<{ name: string; request: AbortController }>(undefined);
  useUnfinishedInput(share !== undefined);
  useMistake(failedName !== undefined);
  useEffect(
    () => () => {
      if (outlastsField || !unattached.current) return;
      unattached.current.request.abort();
      toast.error(`${unattached.current.name} was not attached before its field closed.`);
    },
    [outlastsField],
  );
  const forget = (): void => {
    unattached.current = undefined;
    setFailedName(undefined);
  };
  const upload = async (...files: File[]): Promise<void> => {
    const request = new AbortController();
    setFailedName(undefined);
    for (const [index, file] of files.entries()) {
      const later = files.length - index - 1;
      const name = later > 0 ? `${file.name}, with ${later} after it,` : file.name;
      unattached.current = { name, request };
      setShare(index / files.length);
      try {
        const stored = await uploadFile(file, (part) => setShare((index + part) / files.length), request.signal);
        if (!equal(replaced.current, replaces))
          throw new Error(`Someone else changed this field while ${file.name} was on its way.`);
        forget();
        // Another field's file may come next, and must be added to a form that has this one.
        flushSync(() => done.current(stored));
      } catch (error) {
        if (request.signal.aborted) break;
        toast.error(messageOf(error));
        setFailedName(name);
        break;
      }
    }
    setShare(undefined);
  };
  const progress = share !== undefined && (
    <div className="rounded-lg border p-3 text-muted text-xs" {...holdsForm("upload")}>
      Uploading…
      <progress aria-label="Uploading" value={share} className="mt-1 block h-1.5 w-full accent-primary" />
    </div>
  );
  const failure = failedName !== undefined && (
    <p className="wrap-anywhere basis-full text-bad text-xs" {...holdsForm("mistake")}>
      {failedName} was not attached.{" "}
      <button type="button" className="link" onClick={forget}>
        Go on without it
      </button>
    </p>
  );
  return { upload, progress, failure };
}
