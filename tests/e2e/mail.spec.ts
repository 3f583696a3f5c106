import { expect } from "@playwright/test";
import { until } from "../support/command.ts";
import { startMailServer } from "../support/servers.ts";
import { button, field, signIn, testWithServer } from "./fixtures.ts";

const test = testWithServer(async () => {
  const mail = await startMailServer();
  return { ...mail, env: { SLOTWORK_SMTP_URL: mail.url } };
});

test("an invitation's dialog says whether its mail was taken", async ({
  page,
  context,
  own: { server: mail, owner },
}) => {
  mail.refuses.add("nobody@example.com");
  await signIn(context, owner);
  page.on("dialog", (dialog) => dialog.accept());
  for (const [email, outcome] of [
    ["nobody@example.com", "The mail server did not take it."],
    ["somebody@example.com", "It was also sent by mail."],
  ]) {
    await page.goto("/team/members");
    await button(page, "Invite").click();
    await field(page, "Email").fill(email);
    await button(page, "Make the link").click();
    await expect(page.getByRole("dialog")).toContainText(outcome);
  }
});

test("a reset link that is used while its page is open says so in words", async ({
  page,
  context,
  own: { server: mail, owner },
}) => {
  await page.goto("/reset-password");
  await field(page, "Email").fill(owner.actor.email);
  await button(page, "Send a link").click();
  const [link, token] = /http\S+token=(\S+)/.exec((await until(() => mail.mails[0])).text);
  await page.goto(link);
  await field(page, "New password").fill("the second of two");
  const data = { token, newPassword: "the first of two" };
  await expect(await context.request.post("/api/auth/reset-password", { data })).toBeOK();
  await button(page, "Set the password").click();
  await expect(page.getByText("This link was used or has expired")).toBeVisible();
});
