import { expect } from "@playwright/test";
import { compose, graphOf } from "@slotwork/core/test-support";
import { startIdentityProvider } from "../support/identity-provider.ts";
import { button, card, keepPicture, testWithServer } from "./fixtures.ts";

const test = testWithServer(startIdentityProvider);
const signOn = (page) => button(page, /^Continue with/).click();

test("a sign-on that fails says why, and the next try still leads where the link did", async ({
  page,
  context,
  own: { server: provider, owner },
}) => {
  const id = await owner.importGraph(graphOf([compose("a", "x")]));
  await page.goto(`/graphs/${id}`);
  await signOn(page);
  await expect(page.getByText("A new account needs an invitation.")).toBeVisible();
  await keepPicture(page, "sign-on-uninvited");

  const joining = await context.newPage();
  await joining.goto((await owner.call("members.invite", { role: "editor" })).link);
  await signOn(joining);
  await expect(joining.getByTitle("Teams and account")).toBeVisible();
  await joining.goto("/team/account");
  await expect(joining.getByText(/It has no password/)).toBeVisible();
  await expect(button(joining, "Change the password")).toHaveCount(0);
  await keepPicture(joining, "account-without-a-password");
  await joining.close();
  await context.clearCookies();

  provider.refusals.authorize = "access_denied";
  await signOn(page);
  await expect(page.getByText("The provider did not let you in.")).toBeVisible();
  provider.refusals = {};
  provider.identity = { ...provider.identity, sub: "2", email: owner.actor.email };
  await signOn(page);
  await expect(page.getByText("This address has an account with a password.")).toBeVisible();
  provider.identity = { ...provider.identity, sub: "1", email: "sso@example.com" };
  await signOn(page);
  await expect(card(page, "a")).toBeVisible();
});
