import { at, compose, graphOf } from "@slotwork/core/test-support";
import { describe, expect, test } from "vitest";
import { PASSWORD } from "../support/cluster.ts";
import { slotwork, until } from "../support/command.ts";
import { startMailServer } from "../support/servers.ts";
import { signedIn, TeamClient } from "../support/team-client.ts";
import { useCluster } from "../support/use-cluster.ts";

let mail;
const cluster = useCluster(async () => {
  mail = await startMailServer();
  return { env: { SLOTWORK_SMTP_URL: mail.url } };
});

const personOf = ({ actor }) => signedIn(cluster.url, "sign-in", { email: actor.email });
const inTeam = (person, teamId) => new TeamClient(cluster.url, "", { ...person.headers, "slotwork-team": teamId });
const tokenOf = ({ link }) => link.split("/").at(-1);
const PAST = { expiresAt: new Date(Date.now() - 1000) };

describe("a request that names a team", () => {
  test("acts in that team, whichever was opened last", async () => {
    const first = await cluster.team("First");
    const person = await personOf(first);
    const second = await person.call("account.createTeam", { name: "Second" });
    person.headers.cookie += `; slotwork_team=${second.teamId}`;
    await inTeam(person, first.actor.teamId).call("graphs.create", { title: "Made in the first" });
    expect(await first.call("graphs.names")).toContain("made_in_the_first");
    expect(await person.call("graphs.names")).not.toContain("made_in_the_first");
  });

  test("is refused, and not moved to another team, if its sender is not in it", async () => {
    const [own, other] = [await cluster.team(), await cluster.team()];
    for (const client of [own, await personOf(own)]) {
      await expect(inTeam(client, other.actor.teamId).call("graphs.list")).rejects.toThrow(/not a member of this team/);
      expect((await client.request(`/api/trpc/graphs.list?team=${other.actor.teamId}`)).status).toBe(403);
    }
  });

  test("a link to a graph, run, batch or connection opens in its team", async () => {
    const first = await cluster.team("First of two");
    const graphId = await first.publish(graphOf([compose("a", at("city"))]));
    const batch = await first.call("batches.start", { graphId, name: "rows.csv", text: "city\nOslo" });
    const connection = await first.call("connections.create", { name: "api", kind: "http", url: "http://127.0.0.1:1" });
    const links = [
      `/graphs/${graphId}`,
      `/runs/${await first.start(graphId)}`,
      `/jobs/batches/${batch.id}`,
      `/connect/${connection.id}`,
    ];
    const person = await personOf(first);
    const second = await person.call("account.createTeam", { name: "Second" });
    person.headers.cookie += `; slotwork_team=${second.teamId}`;
    const teamAt = async (link) => /teamId\\":\\"([\w-]+)/.exec(await (await person.request(link)).text())[1];
    expect(await teamAt("/runs")).toBe(second.teamId);
    for (const link of links) expect(await teamAt(link), link).toBe(first.actor.teamId);
  });
});

describe("a link that resets a password", () => {
  const post = (route, body) =>
    new TeamClient(cluster.url, "", { origin: cluster.url }).post(`/api/auth/${route}`, body);
  const reset = async (token) => (await post("reset-password", { token, newPassword: "from the mail" })).status;

  async function newLink(email) {
    const before = mail.mails.length;
    await post("request-password-reset", { email });
    return /token=(\S+)/.exec((await until(() => mail.mails.slice(before).find(({ to }) => to === email))).text)[1];
  }

  test("says on its page that it is used up, before a password is typed", async () => {
    const token = await newLink((await cluster.team("Forgetful")).actor.email);
    const page = async () => (await fetch(`${cluster.url}/reset-password?token=${token}`)).text();
    expect(await page()).toContain("New password");
    await reset(token);
    expect(await page()).toContain("This link was used or has expired.");
  });

  test.each([
    ["a newer link was used", async ({ actor }) => expect(await reset(await newLink(actor.email))).toBe(200)],
    [
      "the password was changed",
      async (team) =>
        (await personOf(team)).post("/api/auth/change-password", {
          currentPassword: PASSWORD,
          newPassword: "a new password",
        }),
    ],
    [
      "the operator set a password",
      ({ actor }) => slotwork(["reset-password", "--email", actor.email, "--password", PASSWORD], { env: cluster.env }),
    ],
    [
      "it has expired",
      ({ actor }) => cluster.db.prisma.verification.updateMany({ where: { value: actor.userId }, data: PAST }),
    ],
  ])("is dead once %s", async (_case, act) => {
    const team = await cluster.team();
    const token = await newLink(team.actor.email);
    await act(team);
    expect(await reset(token)).toBe(400);
  });
});

describe("an invitation", () => {
  test("does not let a removed member back in, unless it is newer than their removal", async () => {
    const team = await cluster.team();
    const leftover = await team.call("members.invite", { role: "admin" });
    const member = await cluster.member(team, "viewer");
    const person = await personOf(member);
    await team.call("members.remove", { userId: member.actor.userId });
    await expect(person.call("account.acceptInvitation", { token: tokenOf(leftover) })).rejects.toThrow(
      /You were removed/,
    );
    await person.call("account.acceptInvitation", {
      token: tokenOf(await team.call("members.invite", { role: "runner" })),
    });
    expect((await team.call("members.list")).map(({ role }) => role)).toEqual(["owner", "runner"]);
  });

  test("to a member is refused, and a member who opens one does not use it up", async () => {
    const team = await cluster.team();
    const member = await cluster.member(team, "viewer");
    await expect(team.call("members.invite", { role: "admin", email: member.actor.email })).rejects.toThrow(
      /is a member already/,
    );
    const token = tokenOf(await team.call("members.invite", { role: "admin" }));
    expect(await (await personOf(member)).call("account.acceptInvitation", { token })).toMatchObject({
      wasMember: true,
    });
    expect(await team.call("members.invitations")).toHaveLength(1);
  });

  test("makes one account of several sign-ups at once, and tells the others why not", async () => {
    const team = await cluster.team();
    const cookie = `slotwork_invitation=${tokenOf(await team.call("members.invite", { role: "viewer" }))}`;
    const emails = ["a", "b", "c", "d"].map((name) => `at-once-${name}@example.com`);
    const tries = await Promise.allSettled(emails.map((email) => signedIn(cluster.url, "sign-up", { email }, cookie)));
    expect(tries.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(3).fill(expect.stringMatching(/was used/)),
    );
    expect(await cluster.db.prisma.user.count({ where: { email: { in: emails } } })).toBe(1);
  });

  test("expires", async () => {
    const team = await cluster.team();
    const invitation = await team.call("members.invite", { role: "admin" });
    await cluster.db.prisma.invitation.update({ where: { id: invitation.id }, data: PAST });
    const token = tokenOf(invitation);
    await expect((await personOf(await cluster.team())).call("account.acceptInvitation", { token })).rejects.toThrow(
      /expired/,
    );
    await expect(
      signedIn(cluster.url, "sign-up", { email: "late@example.com" }, `slotwork_invitation=${token}`),
    ).rejects.toThrow(/invitation/);
    expect(await team.call("members.invitations")).toEqual([]);
  });

  test("tells whether the mail server took its mail", async () => {
    const team = await cluster.team();
    mail.refuses.add("nobody@example.com");
    for (const email of ["nobody@example.com", "somebody@example.com"])
      await team.call("members.invite", { role: "viewer", email });
    await expect
      .poll(async () =>
        Object.fromEntries((await team.call("members.invitations")).map(({ email, mail }) => [email, mail])),
      )
      .toEqual({ "nobody@example.com": "refused", "somebody@example.com": "sent" });
  });
});

test("a sign-in expires", async () => {
  const team = await cluster.team();
  const person = await personOf(team);
  await cluster.db.prisma.session.updateMany({ where: { userId: team.actor.userId }, data: PAST });
  await expect(person.call("graphs.list")).rejects.toMatchObject({ status: 401 });
});

test("a team is renamed, and anyone but its last owner can leave it", async () => {
  const team = await cluster.team("Before");
  const { teamId } = team.actor;
  const viewer = await cluster.member(team, "viewer");
  await team.call("team.rename", { name: "After", from: "Before" });
  await expect(team.call("team.rename", { name: "Late", from: "Before" })).rejects.toMatchObject({ status: 409 });
  expect(await viewer.call("team.session")).toMatchObject({
    role: "viewer",
    teams: [{ name: "After" }],
    canCreateTeam: false,
  });
  await expect(viewer.call("team.leave", { teamId })).rejects.toThrow(/not a key/);
  await (await personOf(viewer)).call("team.leave", { teamId });
  await expect((await personOf(team)).call("team.leave", { teamId })).rejects.toThrow(/needs an owner/);
  expect((await team.call("audit.list")).entries.slice(0, 2)).toMatchObject([
    { action: "member.left", subject: viewer.actor.email },
    { action: "team.renamed", detail: "was Before" },
  ]);
});
