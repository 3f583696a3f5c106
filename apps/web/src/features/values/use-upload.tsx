import { messageOf } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import type { ReactNode } from "react";
import { useState } from "react";
import { toast } from "sonner";
import { uploadFile } from "@/lib/files";
import { useLatest } from "@/lib/hooks";
import { holdsForm } from "@/ui/holds";
import { useUnfinishedInput } from "@/ui/use-typing";

interface Upload {
  /** How much has been sent, while it is under way. */
  share?: number;
  upload: (file: File) => void;
  /** To be shown at the field. It holds the form back until the file arrives, or is given up. */
  failure: ReactNode;
}

export function useUpload(onDone: (file: FileRef) => void): Upload {
  const [share, setShare] = useState<number>();
  const [failedName, setFailedName] = useState<string>();
  const done = useLatest(onDone);
  useUnfinishedInput(share !== undefined);
  const upload = (file: File): void => {
    setShare(0);
    setFailedName(undefined);
    uploadFile(file, setShare)
      .then(
        (stored) => done.current(stored),
        (error: unknown) => {
          // The field may be gone by now.
          toast.error(messageOf(error));
          setFailedName(file.name);
        },
      )
      .finally(() => setShare(undefined));
  };
  const failure = failedName !== undefined && (
    <p className="wrap-anywhere basis-full text-bad text-xs" {...holdsForm("mistake")}>
      {failedName} was not attached.{" "}
      <button type="button" className="link" onClick={() => setFailedName(undefined)}>
        Go on without it
      </button>
    </p>
  );
  return { share, upload, failure };
}
