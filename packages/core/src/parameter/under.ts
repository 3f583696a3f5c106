// Whether a path or an address stays inside another. Tools read odd spellings in different ways, so those are refused.

interface Location {
  /** `/`, a drive, an address's scheme and host, or nothing for a relative path. */
  root: string;
  segments: string[];
}

const LONGEST = 8192;
const ADDRESS = /^([a-z][a-z\d+.-]+:\/\/[^/?#]*)([^?#]*)/i;
const DRIVE = /^[a-z]:[/\\]/i;
/** Some tools drop the spaces, quotes or dots around a segment, or what follows a semicolon. */
const READS_AS_DOTS = /^[\s"']*\.[\s"'.]*(;|$)/;

function unescaped(text: string): string {
  const once = text.replace(/%(25|2e|2f|5c|3b|20|00)/gi, decodeURIComponent);
  return once === text ? text : unescaped(once);
}

function resolveSegments(given: string[]): string[] | undefined {
  const kept: string[] = [];
  for (const segment of given.filter((candidate) => candidate !== ".")) {
    const pieces = unescaped(segment)
      .normalize("NFKC")
      .split(/[/\\\0]/);
    if (segment === "..") {
      // Tools differ on how much of such a segment ".." takes back.
      const left = kept.pop();
      if (!left || /[/\\?#;]/.test(unescaped(left))) return undefined;
    } else if (pieces.some((piece) => READS_AS_DOTS.test(piece))) return undefined;
    else kept.push(segment);
  }
  return kept.filter(Boolean);
}

function locateAddress(text: string, start: string, path: string): Location | undefined {
  if (/[\s\\@]/.test(start) || text.includes("\\") || !URL.canParse(text)) return undefined;
  const { protocol, host } = new URL(text);
  // The parser takes the host of `https:///a/b` from the path.
  if (host !== "" && start.endsWith("//")) return undefined;
  const segments = resolveSegments(path.replace(/%2e/gi, ".").split("/").slice(1));
  try {
    return segments && { root: `${protocol}//${host.toLowerCase()}`, segments: segments.map(decodeURIComponent) };
  } catch {
    return undefined;
  }
}

function locate(text: string): Location | undefined {
  if (text.length > LONGEST || text !== text.trim() || /^$|\p{Cc}|^["'~\\]|%(25){3}/u.test(text)) return undefined;
  const [, start, path = ""] = ADDRESS.exec(text) ?? [];
  if (start) return locateAddress(text, start, path);
  const onDrive = DRIVE.test(text);
  const parts = onDrive ? text.toLowerCase().split(/[/\\]/) : text.split("/");
  const root = onDrive ? `${parts.shift()}` : text.startsWith("/") ? "/" : "";
  // `file:x` and `C:x` are no relative paths.
  const segments = root === "" && parts[0]?.includes(":") ? undefined : resolveSegments(parts);
  return segments && { root, segments };
}

function covers(outer: Location | undefined, inner: Location | undefined): boolean {
  if (!outer || outer.root !== inner?.root) return false;
  return outer.segments.every((segment, index) => segment === inner.segments[index]);
}

export function isFolderOrAddress(text: string): boolean {
  return locate(text) !== undefined && !text.includes("*") && !(ADDRESS.test(text) && /[?#]/.test(text));
}

const located = new WeakMap<readonly string[], (Location | undefined)[]>();

export function isUnder(folders: readonly string[], value: string): boolean {
  const [outer, location] = [located.get(folders) ?? folders.map(locate), locate(value)];
  located.set(folders, outer);
  return outer.some((folder) => covers(folder, location));
}

/** What lies inside both lists. */
export function commonFolders(one: readonly string[], other: readonly string[]): string[] {
  const kept = one.filter((folder) => isUnder(other, folder));
  return [...kept, ...other.filter((folder) => isUnder(one, folder) && !isUnder(kept, folder))];
}
