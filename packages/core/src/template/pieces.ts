/** A filled template that still tells its author's text from its chips' values. */
export type Piece = { text: string; chip?: { title: string; segment: boolean } };

/** A filled text, or why a value cannot stand where its chip is. */
export type Placed = { text: string; problem?: undefined } | { problem: string };

export function joinPieces(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}
