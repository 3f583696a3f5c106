import { setCookie, TEAM_COOKIE } from "./cookies";

/** A request names its team in this header, or where it can have none, in this parameter of its address. */
export const TEAM_HEADER = "slotwork-team";
export const TEAM_PARAMETER = "team";

/** A page names the person whom it shows, since another tab can sign someone else in. */
export const PERSON_HEADER = "slotwork-person";

let tabTeam: string | undefined;
let tabPerson: string | undefined;

/** Gives whether the tab was in another team before. */
export function setTabTeam(teamId: string): boolean {
  const wasElsewhere = tabTeam !== undefined && tabTeam !== teamId;
  tabTeam = teamId;
  return wasElsewhere;
}

export function setTabPerson(userId: string): void {
  tabPerson = userId;
}

export function teamHeaders(): Record<string, string> {
  return { ...(tabTeam && { [TEAM_HEADER]: tabTeam }), ...(tabPerson && { [PERSON_HEADER]: tabPerson }) };
}

/** An address of this site, so that it opens in this team from any tab. */
export function inTeam(address: string, teamId = tabTeam): string {
  return teamId ? `${address}${address.includes("?") ? "&" : "?"}${TEAM_PARAMETER}=${teamId}` : address;
}

export function rememberTeam(teamId: string): void {
  setCookie(TEAM_COOKIE, teamId, 365 * 86_400);
}

/** A full load, so that nothing cached of another team stays. */
export function enterTeam(teamId: string): void {
  location.assign(inTeam("/", teamId));
}
