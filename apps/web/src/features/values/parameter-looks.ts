import type { Field, ParameterType } from "@slotwork/core/parameter";

interface ParameterLook {
  title: string;
  /** The control for a value, unless the field has a fixed set to pick from. */
  input: "text" | "number" | "date" | "code" | "text or file" | "file";
  /** For a file: what the picker offers, and what to call it. */
  accept?: string;
  fileName?: string;
}

export const PARAMETER_LOOKS: Record<ParameterType, ParameterLook> = {
  text: { title: "Text", input: "text" },
  number: { title: "Number", input: "number" },
  boolean: { title: "Yes or no", input: "code" },
  date: { title: "Date", input: "date" },
  choice: { title: "Choice", input: "text" },
  json: { title: "JSON", input: "code" },
  image: { title: "Image", input: "file", accept: "image/*", fileName: "an image" },
  audio: { title: "Audio", input: "file", accept: "audio/*", fileName: "a recording" },
  video: { title: "Video", input: "file", accept: "video/*", fileName: "a video" },
  file: { title: "File", input: "file" },
  any: { title: "Text or file", input: "text or file" },
};

export function typeTitle({ type, list }: Pick<Field, "type" | "list">): string {
  return `${PARAMETER_LOOKS[type].title}${list ? ", a list" : ""}`;
}
