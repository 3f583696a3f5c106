/** The team that a person last worked in, for an address that names none. It grants nothing: membership is checked on each request. */
export const TEAM_COOKIE = "slotwork_team";
export const INVITATION_COOKIE = "slotwork_invitation";
export const OIDC_PROVIDER = "oidc";

export function setCookie(name: string, value: string, seconds: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a private network may lack.
  document.cookie = `${name}=${value}; path=/; max-age=${seconds}; samesite=lax`;
}
