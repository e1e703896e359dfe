import { expect, test } from "vitest";

import { region } from "../characters/party";
import { axeViolations } from "../harness/accessibility";
import { expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { addFifthLevelParty } from "./fifthLevelParty";
import { Tracker } from "./tracker";

const stage = setUpStage();

const summary = (dm: Tracker) => region(dm.dialog, "Rehearsal");
const details = (dm: Tracker) => region(dm.dialog, "Rehearsal in detail");
const search = (dm: Tracker) => dm.page.getByRole("combobox", { name: "Search the bestiary" });
const isRehearsal = (method: string) => (request: any) =>
  request.method() === method && request.url().endsWith("/rehearsals");

async function addFoes(dm: Tracker, line: string): Promise<void> {
  await search(dm).fill(line);
  await dm.press("Enter");
}

test("the builder's figures follow the foes and the party, with runs to read", async () => {
  const table = await stage.newTable();
  const dm = await Tracker.open(stage, table);
  await dm.button("Encounters").click();
  await dm.button("New encounter").click();
  await expectText(summary(dm), "Add a foe");
  await addFoes(dm, "goblin warrior");
  await expectText(summary(dm), "Nobody in the party is on their feet");
  expect(await dm.alert.count()).toBe(0);

  const { Brann } = await addFifthLevelParty(table);
  await expectText(summary(dm), /Party wins 100% .* Median rounds 1 .* A guide/);
  await addFoes(dm, "tarrasque");
  await expectText(summary(dm), /Party wins 0% Someone falls 100% .* A guide/);

  await dm.button("Details").click();
  await table.send({ type: "ApplyDamage", combatantId: Brann, amount: 12 });
  await expectText(details(dm), /Brann starts at 42\/54 HP 100% \d+% 42 of 42/);
  await details(dm)
    .getByRole("img", { name: /^Round \d: 0% won, [\d.]+% lost/ })
    .waitFor();
  expect(await axeViolations(dm.page), "the outcome").toEqual([]);
  await dm.button("Bad run").click();
  await expectText(details(dm), /Lost in round \d.* ROUND 1 .*Tarrasque's turn Tarrasque uses/);
  expect(await axeViolations(dm.page), "a run").toEqual([]);
  await dm.button("Caveats").click();
  await dm.button("Foes spread out").click();
  await details(dm).getByRole("combobox").selectOption("100");
  await expectText(region(dm.dialog, "What it assumed"), /at random.* reaches 100%/);
  await expectText(region(dm.dialog, "What it couldn’t play"), /Tobin .*Hold Person/);
  expect(await axeViolations(dm.page), "the caveats").toEqual([]);

  await dm.button("Bestiary").click();
  expect(await search(dm).inputValue()).toBe("tarrasque");
});

test("a prepared encounter's rehearsal is cancelled by Stop and by closing", async () => {
  const table = await stage.newTable();
  await addFifthLevelParty(table);
  const groups = [{ creatureId: "srd52-ogre", count: 1 }];
  await table.send({ type: "SaveEncounter", name: "Toll bridge", groups });
  const upright = { viewport: { width: 768, height: 1024 } };
  const dm = new Tracker(await stage.open(table.links.dm, "tablet", upright));
  await dm.button("Encounters").tap();
  await dm.button("Rehearse").tap();
  await expectText(summary(dm), /Party wins 100% .* A guide/);

  // From here on the answers are held back, so that a rehearsal is under way when it is stopped.
  await dm.page.route("**/rehearsals", (route) =>
    route.request().method() === "POST" ? undefined : route.continue(),
  );
  const tapAndSend = (name: string, method: string) =>
    Promise.all([dm.page.waitForRequest(isRehearsal(method)), dm.button(name).tap()]);
  await tapAndSend("Foes spread out", "POST");
  await expectText(summary(dm), /Party wins 100% .* Rehearsing…/);
  expect(await axeViolations(dm.page), "the dimmed figures").toEqual([]);
  await tapAndSend("Stop", "DELETE");
  await expectText(summary(dm), "Stopped. These figures are from before the last change.");

  await tapAndSend("Run again", "POST");
  await tapAndSend("All encounters", "DELETE");
  await dm.button("New encounter").waitFor();
});
