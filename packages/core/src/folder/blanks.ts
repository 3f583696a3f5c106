/** Leaves out these keys where they say nothing: no, no text, or an empty list or table. */
export function withoutBlanks<T extends object>(record: T, keys: readonly (keyof T)[]): T {
  const isBlank = (value: unknown): boolean => !value || (typeof value === "object" && Object.keys(value).length === 0);
  const kept = Object.entries(record).filter(([key, value]) =>
    keys.includes(key as keyof T) ? !isBlank(value) : value !== undefined && value !== null,
  );
  return Object.fromEntries(kept) as T;
}
