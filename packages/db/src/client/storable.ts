/** For plain text columns, such as a title. PostgreSQL stores neither U+0000 nor a lone surrogate. */
export function storable(text: string): string {
  return text.replaceAll("\0", "").replace(/\p{Surrogate}/gu, "\uFFFD");
}
