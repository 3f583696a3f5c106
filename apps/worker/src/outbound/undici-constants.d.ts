declare module "undici/lib/web/fetch/constants.js" {
  /** The ports of other protocols, which `fetch` refuses to call. */
  export const badPortsSet: ReadonlySet<string>;
}
