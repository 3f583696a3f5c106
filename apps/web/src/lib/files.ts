import { decodeText, LIMITS, megabytes, stringifyJson } from "@slotwork/core/common";
import type { FileRef } from "@slotwork/core/parameter";
import { SIGNED_OUT } from "./api";
import { inTeam } from "./tab-team";

export function fileUrl({ id, name }: FileRef): string {
  return inTeam(`/api/files/${id}?name=${encodeURIComponent(storableName(name))}`);
}

const storableName = (name: string): string => name.replace(/\p{Surrogate}/gu, "_");

function refuseLargeFile(file: File): void {
  if (file.size > LIMITS.fileBytes) throw new Error(`A file may be at most ${megabytes(LIMITS.fileBytes)}.`);
}

export async function textOfFile(file: File): Promise<string> {
  refuseLargeFile(file);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** `fetch` reports no progress of an upload. */
export async function uploadFile(
  file: File,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<FileRef> {
  refuseLargeFile(file);
  const request = new XMLHttpRequest();
  request.open("POST", inTeam(`/api/files?name=${encodeURIComponent(storableName(file.name))}`));
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal.onabort = () => request.abort();
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 401) throw new Error(SIGNED_OUT);
  if (request.status !== 200) throw new Error(request.response?.message ?? "The upload broke off. Try again.");
  return request.response;
}

export async function requireOwnFile(file: FileRef): Promise<void> {
  if ((await fetch(fileUrl(file), { method: "HEAD" })).status === 404)
    throw new Error(
      `"${file.name}" is not among this team's files. Export the other graph and import it here instead.`,
    );
}

export function downloadJson(name: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([`${stringifyJson(value, 2)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
