const NAME_LENGTH = 100;

/** Lower snake_case that keeps the letters of any script. */
export function snakeName(title: string, fallback: string): string {
  const words = title
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [...words.join("_")].slice(0, NAME_LENGTH).join("") : fallback;
}

export function uniqueName(wanted: string, isTaken: (name: string) => boolean, separator = "_"): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = `${wanted}${separator}${count}`;
  return name;
}

/** FNV-1a. It keeps names apart and guards nothing, so it need not be cryptographic. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

export function quoteList(names: Iterable<string>): string {
  return [...names].map((name) => JSON.stringify(name)).join(", ");
}

export function truncate(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function foldWords(text: string): string {
  return text.trim().toLowerCase().normalize("NFC");
}

/** Equal apart from letter case, surrounding space and Unicode composition. */
export function sameWords(one: string, other: string): boolean {
  return foldWords(one) === foldWords(other);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
