import type { Page } from "playwright-core";
import { expect, test } from "vitest";

import { LibraryApi } from "../../../clients/reference/connection";
import { addCharacter, fold, score, WIZARD } from "../characters/party";
import { GOBLIN, Tracker } from "../dm/tracker";
import { axeViolations } from "../harness/accessibility";
import { button, joinAs } from "../harness/phone";
import { expectGone, expectText, expectVisible } from "../harness/reading";
import { NETWORK_ERRORS, setUpStage } from "../harness/stage";
import { dmOnPoorLink, fightOfThree } from "./poorLink";

const stage = setUpStage();

const versions = (page: Page) => page.getByRole("region", { name: "Two versions" });
const box = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function reload(dm: Tracker): Promise<void> {
  await dm.page.reload();
  await dm.addBox.waitFor();
}

const OPENERS: [string, string, (dm: Tracker) => Promise<void>][] = [
  ["an effect", "Effect", (dm) => dm.button("Add an effect").click()],
  ["a call for saves", "Against", (dm) => dm.button("Call for a save").click()],
  [
    "a character",
    "Name",
    async (dm) => {
      await dm.button("Party").click();
      await dm.button("New character").click();
    },
  ],
];

test.each(OPENERS)("%s outlasts a drag, a tap beside it and a reload", async (_, label, open) => {
  const dm = await Tracker.open(stage, (await fightOfThree(stage)).table);
  await open(dm);
  await box(dm.page, label).hover();
  await dm.page.mouse.down();
  await dm.page.mouse.move(3, 300);
  await dm.page.mouse.up();
  await box(dm.page, label).fill("Half a thought");
  await dm.page.mouse.click(3, 300);
  expect(await box(dm.page, label).inputValue()).toBe("Half a thought");

  await reload(dm);
  await open(dm);

  expect(await box(dm.page, label).inputValue()).toBe("Half a thought");
});

test("an encounter, a creature and notes outlast a reload", async () => {
  const dm = await Tracker.open(stage, (await fightOfThree(stage)).table);
  await dm.button("Encounters").click();
  await dm.button("New encounter").click();
  await box(dm.page, "Encounter's name").fill("Ambush");
  await reload(dm);
  await dm.button("Library").click();
  await dm.button(/^New/).click();
  await box(dm.page, "Name").fill("Mire Hag");
  await reload(dm);
  await dm.button("Details of Ogre").click();
  await box(dm.page, "Private notes").fill("Has the key");
  await reload(dm);

  await dm.button("Encounters").click();
  expect(await box(dm.page, "Encounter's name").inputValue()).toBe("Ambush");
  await dm.press("Escape");
  await dm.button("Library").click();
  expect(await box(dm.page, "Name").inputValue()).toBe("Mire Hag");
  await dm.press("Escape");
  await dm.button("Details of Ogre").click();
  expect(await box(dm.page, "Private notes").inputValue()).toBe("Has the key");
});

test("a draft whose save waited through a reload is saved once, and is gone", async () => {
  const table = await stage.newTable();
  const { link, dm } = await dmOnPoorLink(stage, table);
  await dm.button("Encounters").click();
  await dm.button("New encounter").click();
  await dm.button("Custom foe").click();
  await link.cut();
  await dm.button("Save encounter").click();

  await link.reload();

  await dm.button("Encounters").click();
  await expectVisible(dm.button("New encounter"));
  expect(Object.keys((await table.view()).encounters!)).toHaveLength(1);
});

test.each([
  ["Take theirs", "Is asleep"],
  ["Save mine", "Has the key"],
  ["Combine", "Is asleep\nHas the key"],
])("notes that waited offline meet another's, and %s settles it", async (choice, settled) => {
  const { table, ogre } = await fightOfThree(stage);
  const notes = async () => (await table.combatant(ogre)).secrets?.notes;
  const { link, dm } = await dmOnPoorLink(stage, table);
  const other = await Tracker.open(stage, table);
  await link.cut();
  for (const [each, text] of [[dm, "Has the key"] as const, [other, "Is asleep"] as const]) {
    await each.button("Details of Ogre").click();
    await box(each.page, "Private notes").fill(text);
    await each.press("Tab");
  }
  await expect.poll(notes).toBe("Is asleep");

  await link.restore();
  await expectText(versions(dm.page), "Is asleep Has the key");
  expect(await notes()).toBe("Is asleep");
  expect(await axeViolations(dm.page)).toEqual([]);
  await dm.button(choice).click();

  await expectGone(versions(dm.page));
  await expect.poll(notes).toBe(settled);
  expect(await box(dm.page, "Private notes").inputValue()).toBe(settled);
});

test("a sheet's second editor sees both versions, and can combine them", async () => {
  const table = await stage.newTable();
  const combatantId = await addCharacter(table, WIZARD);
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Ysolde");
  await button(phone, "Sheet").tap();
  await button(phone, "Edit").tap();
  await fold(phone, "Ability scores").tap();
  await score(phone, "STR").fill("11");

  const character = { ...WIZARD, abilities: { ...WIZARD.abilities, WIS: 16 } };
  await table.send({ type: "EditCharacter", combatantId, character });
  await expectText(versions(phone), /STR 8 11 .*WIS 16 12/);
  expect(await axeViolations(phone)).toEqual([]);
  await button(phone, "Combine").tap();
  await button(phone, "Save").tap();

  await expectGone(phone.getByRole("dialog"));
  const saved = (await table.view()).characters[combatantId].character;
  expect(saved.abilities).toMatchObject({ STR: 11, WIS: 16 });
});

test("an encounter's second editor sees both versions", async () => {
  const table = await stage.newTable();
  await table.send({ type: "SaveEncounter", name: "Den", groups: [{ name: "Rat", count: 2 }] });
  const { link, dm } = await dmOnPoorLink(stage, table);
  const other = await Tracker.open(stage, table);
  const names = async () => Object.values((await table.view()).encounters!).map(({ name }) => name);
  await link.cut();
  for (const [each, name] of [[dm, "Cellar"] as const, [other, "Attic"] as const]) {
    await each.button("Encounters").click();
    await each.button("Edit").click();
    await box(each.page, "Encounter's name").fill(name);
    await each.button("Save encounter").click();
  }
  await expect.poll(names).toEqual(["Attic"]);

  await link.restore();
  await expectText(versions(dm.page), "Name Attic Cellar");
  await expectText(link.refusals, "Save encounter: ");
  await dm.button("Save mine").click();

  await expect.poll(names).toEqual(["Cellar"]);
});

test("a library creature's second editor sees both versions", async () => {
  stage.allowErrors(NETWORK_ERRORS);
  const table = await stage.newTable();
  const library = new LibraryApi(stage.server.loopback, table.keys.dmToken, table.id);
  const goblin = await library.creature(GOBLIN);
  const { id } = await library.create({ creature: { ...goblin, name: "Gob", source: "Homebrew" } });
  const [first, second] = [await Tracker.open(stage, table), await Tracker.open(stage, table)];
  for (const [each, name] of [[first, "Gob the Red"] as const, [second, "Gob the Old"] as const]) {
    await each.button("Library").click();
    await each.button("Edit").click();
    await box(each.page, "Name").first().fill(name);
  }

  await first.button("Save creature").click();
  await expectGone(first.button("Save creature"));
  await second.button("Save creature").click();
  await expectText(versions(second.page), "Name Gob the Red Gob the Old");
  expect((await library.creature(id)).name).toBe("Gob the Red");
  await second.button("Save mine").click();

  await expect.poll(async () => (await library.creature(id)).name).toBe("Gob the Old");
});
