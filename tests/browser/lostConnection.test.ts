import { expect, test } from "vitest";

import { axeViolations } from "./harness/accessibility";
import { button, characterCard, joinAs, keyIn } from "./harness/phone";
import { expectGone, expectText, expectVisible } from "./harness/reading";
import { NETWORK_ERRORS, setUpStage } from "./harness/stage";

const stage = setUpStage();

async function seatedAsMira() {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const mira = await table.add({ name: "Mira", side: "party", maxHp: 24 });
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  const banner = phone.getByText("Connection lost");
  return { table, mira, phone, banner, card: characterCard(phone, "Mira") };
}

test("a change sent into a dead socket shows as waiting, and is then applied once", async () => {
  const { table, mira, phone, banner, card } = await seatedAsMira();
  stage.server.freeze();

  await button(card, "Damage").tap();
  await keyIn(phone, "5", "Take damage");
  await expectText(banner, "1 change is waiting");
  expect(await axeViolations(phone)).toEqual([]);
  stage.server.thaw();

  await expectGone(banner);
  await expectText(card, /19 ?\/24/);
  expect((await table.combatant(mira)).currentHp).toBe(19);
});

test.each(["visibilitychange", "pageshow", "online"])(
  "a phone that wakes with %s reconnects without waiting for a timer",
  async (wakeUp) => {
    const { table, mira, phone, banner, card } = await seatedAsMira();
    // A sleeping phone's timers don't run.
    await phone.evaluate(() => {
      const last = window.setTimeout(() => {});
      for (let timer = 0; timer <= last; timer++) clearTimeout(timer);
      (window as any).setTimeout = () => 0;
    });
    await stage.server.kill();
    await expectVisible(banner);
    await stage.server.start();
    await table.send({ type: "ApplyDamage", combatantId: mira, amount: 4 });

    await phone.evaluate(
      (name) => document.dispatchEvent(new Event(name, { bubbles: true })),
      wakeUp,
    );

    await expectText(card, /20 ?\/24/);
    await expectGone(banner);
  },
);

test("a lost connection shows above an open dialog too", async () => {
  const { phone, card } = await seatedAsMira();
  await button(card, "Change conditions").tap();

  await stage.server.kill();

  await expectVisible(phone.getByRole("dialog").getByText("Connection lost"));
  expect(await axeViolations(phone)).toEqual([]);
});

test("leaving with a change unsent asks first", async () => {
  const { phone, banner, card } = await seatedAsMira();
  await stage.server.kill();
  await button(card, "Damage").tap();
  await keyIn(phone, "5", "Take damage");
  await expectText(banner, "1 change is waiting");

  const asked = phone.waitForEvent("dialog");
  await phone.close({ runBeforeUnload: true });

  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
});

test("a TV that waits through a restart still shows a code that pairs", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const tv = await stage.open("/screen", "tv");
  const code = tv.getByLabel("Pairing code");
  await expectText(code, /\w{3}/);

  await stage.server.kill();
  await expectText(tv.getByRole("alert"), "The server can't be reached");
  await stage.server.start();

  await expectText(code, /\w{3}/);
  await stage.server.api.pairScreen(table.keys.dmToken, table.id, await code.innerText());
  await expectText(tv.locator("main"), "Friday game");
});

// A browser delays each new socket by seconds once a few dozen have failed.
test("an absent server is looked for over HTTP, and a socket is opened once it answers", async () => {
  const { phone, banner } = await seatedAsMira();
  let failedSockets = 0;
  let probes = 0;
  phone.on("console", (line) => void (line.text().startsWith("WebSocket") && failedSockets++));
  phone.on("requestfailed", () => probes++);

  await stage.server.kill();
  await expect.poll(() => probes).toBeGreaterThan(3);
  await stage.server.start();

  await expectGone(banner);
  expect(failedSockets).toBe(1);
});
