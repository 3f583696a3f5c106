/** The column `teamRevision`, for the team of the row that a statement calls `alias`. It saves asking in a statement of its own. */
export function teamRevisionSql(alias: string): string {
  return `(SELECT revision FROM "Team" WHERE id = ${alias}."teamId") AS "teamRevision"`;
}
