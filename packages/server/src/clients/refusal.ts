/** A refusal in OAuth's own terms, which clients act on. */
export class OAuthRefusal extends Error {
  override readonly name = "OAuthRefusal";

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Bundlers can load this module twice in one process, which defeats `instanceof`. */
export function isOAuthRefusal(error: unknown): error is OAuthRefusal {
  return error instanceof Error && error.name === "OAuthRefusal";
}
