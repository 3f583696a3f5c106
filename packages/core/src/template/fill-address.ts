import type { Piece, Placed } from "./pieces.ts";
import { joinPieces } from "./pieces.ts";

type Place = "start" | "host" | "path" | "query name" | "query value" | "fragment";

/** Servers also read an escaped slash as one, and drop what follows a semicolon. */
const SEPARATOR = /[/\\]|%2f|%5c/i;
const DOT_SEGMENT = /^(\.|%2e){1,2}(;|%3b|$)/i;

/** Where an address has got to, after this much of it. */
function placeAfter(place: Place, text: string): Place {
  let reached = place;
  for (const [mark] of text.matchAll(/:\/\/|[/?#&=]/g)) {
    if (reached === "fragment" || mark === "#") reached = "fragment";
    else if (reached === "query name" || reached === "query value")
      reached = mark === "&" ? "query name" : mark === "=" ? "query value" : reached;
    else if (mark === "?") reached = "query name";
    else if (mark === "://" && reached === "start") reached = "host";
    else if (mark.includes("/")) reached = "path";
  }
  return reached;
}

/** Its slashes still separate, and the escapes that it has stay as they are. */
function escapeSubpath(text: string): string {
  return encodeURI(text)
    .replace(/[?#]/g, encodeURIComponent)
    .replace(/%25(?=[0-9a-f]{2})/gi, "%");
}

function escapeValue({ text, chip }: Piece, place: Place, isLast: boolean): string {
  if (chip?.segment || place === "query value") return encodeURIComponent(text);
  // With nothing after it, a value may be the whole rest of the address.
  if (isLast || place === "start" || place === "host") return text;
  return place === "path" ? escapeSubpath(text) : text.replaceAll("#", "%23");
}

function climbs(path: string): number {
  const [beforeQuery = ""] = path.split(/[?#]/, 1);
  // An address parser drops tabs and line breaks.
  return beforeQuery.split(SEPARATOR).filter((segment) => DOT_SEGMENT.test(segment.replace(/[\t\r\n]/g, "").trim()))
    .length;
}

/** A value in a host may only complete the name that the author began. */
function changesHost(before: string, text: string, after: string): boolean {
  if (/^[^/?#]/.test(after)) return !/^[\p{L}\p{N}_.-]*$/u.test(text);
  if (/[/.:-]$/.test(before)) return !before.endsWith("/") && !/^[\p{L}\p{N}_.-]*([/?#]|$)/u.test(text);
  return !/^([/?#]|$)/.test(text);
}

/** Fills a path, or a whole address, so that no value changes what stands around it. */
export function fillAddress(pieces: readonly Piece[], kind: "path" | "url"): Placed {
  const [only] = pieces;
  if (pieces.length === 1 && !only?.chip?.segment) return { text: joinPieces(pieces) };
  const filled: Piece[] = [];
  let place: Place = kind === "path" ? "path" : "start";
  for (const [index, piece] of pieces.entries()) {
    const [before, after] = [filled.at(-1)?.text ?? "", pieces[index + 1]?.text ?? ""];
    const refused = (why: string): Placed => ({ problem: `The value of "${piece.chip?.title}" ${why}` });
    if (piece.chip && /\p{Cs}/u.test(piece.text)) return refused("holds half of a Unicode character.");
    if (piece.chip && place === "host" && changesHost(before, piece.text, after))
      return refused("would change the address's host.");
    if (
      piece.chip?.segment &&
      place === "path" &&
      piece.text === "" &&
      /(^|\/)$/.test(before) &&
      /^([/?#]|$)/.test(after)
    )
      return refused("is empty, so the path would lead somewhere else.");
    const text = piece.chip ? escapeValue(piece, place, kind === "url" && index === pieces.length - 1) : piece.text;
    filled.push({ ...piece, text });
    place = placeAfter(place, text);
  }
  const text = joinPieces(filled);
  if (climbs(text) <= climbs(joinPieces(filled.map((piece) => (piece.chip ? { text: "x" } : piece))))) return { text };
  const culprit =
    filled.find(({ chip, text: value }) => chip && /\.|%2e/i.test(value)) ?? filled.find(({ chip }) => chip);
  return { problem: `The value of "${culprit?.chip?.title}" may not climb the path with "." or "..".` };
}
