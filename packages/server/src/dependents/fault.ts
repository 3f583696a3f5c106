/** Something that does not work as it was set up to, and why. */
export interface Fault {
  kind: "graph" | "schedule" | "webhook" | "context" | "team layer" | "key" | "invitation" | "runs";
  /** A context's is its name. */
  id: string;
  title: string;
  message: string;
}
