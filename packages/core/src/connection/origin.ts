/** The server that an address names. Text that is no address stands for itself. */
export function originOf(url: string | undefined): string | undefined {
  return url && URL.canParse(url) ? new URL(url).origin : url;
}
