import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, stopProcess, until } from "../support/command.ts";
import { startMailServer } from "../support/servers.ts";
import { useCluster } from "../support/use-cluster.ts";

// The web process only queues mail, so its address is never called.
const cluster = useCluster({ workers: 0, env: { SLOTWORK_SMTP_URL: "smtp://127.0.0.1:1" } });

const [keyFile, certificateFile] = ["key.pem", "certificate.pem"].map((name) => path.join(scratchFolder(), name));
const SELF_SIGNED = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=mail -addext subjectAltName=IP:127.0.0.1";
execFileSync("openssl", [...SELF_SIGNED.split(" "), "-keyout", keyFile, "-out", certificateFile], { stdio: "ignore" });
const tls = {
  key: readFileSync(keyFile),
  cert: readFileSync(certificateFile),
  onAuth: ({ username, password }, _session, done) =>
    password === "p@ss" ? done(null, { user: username }) : done(new Error("Wrong password")),
};
const TRUSTING = { NODE_EXTRA_CA_CERTS: certificateFile };

/** What became of one invitation's mail, and what the server got. */
async function invite(options, scheme, query, env) {
  const { url, mails } = await startMailServer(options);
  const address = `${url.replace("smtp://", `${scheme}://slotwork:p%40ss@`)}${query}`;
  const worker = await cluster.addWorker({ env: { ...env, SLOTWORK_SMTP_URL: address } });
  const team = await cluster.team();
  const email = `to-${team.actor.email}`;
  await team.call("members.invite", { role: "viewer", email });
  const { mail } = await until(async () =>
    (await team.call("members.invitations")).find(({ mail }) => mail !== "queued"),
  );
  await stopProcess(worker);
  return { mail, got: mails.filter(({ to }) => to === email) };
}

test.each([
  ["TLS from the start", { ...tls, secure: true }, "smtps"],
  ["STARTTLS", tls, "smtp"],
])("mail is sent over %s, with the password in its address", async (_case, options, scheme) => {
  expect(await invite(options, scheme, "", TRUSTING)).toMatchObject({
    mail: "sent",
    got: [{ secure: true, user: "slotwork" }],
  });
});

test.each([
  ["whose certificate is not trusted", { ...tls, secure: true }, "smtps", "", {}],
  ["that lacks STARTTLS, if it is required", { onAuth: tls.onAuth }, "smtp", "?requireTLS=true", TRUSTING],
])("no mail goes to a server %s", async (_case, ...settings) => {
  expect(await invite(...settings)).toEqual({ mail: "refused", got: [] });
  expect(cluster.log).not.toMatch(/p(@|%40)ss/);
});
