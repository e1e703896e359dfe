import { expect, test } from "vitest";

import { expectText } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import { boxOf } from "./looks";
import { Tracker } from "./tracker";

const stage = setUpStage();

test("the shield opens selected; Enter and leaving commit, and Escape cancels", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre", ac: 15 });
  await table.add({ name: "Wolf", ac: 13 });
  const dm = await Tracker.open(stage, table);
  const shield = dm.figure("Armor class", "Ogre");

  await shield.click();
  expect(await dm.focused.inputValue()).toBe("15");
  await dm.press("1", "8", "Enter");
  await dm.expectFigure("Armor class", "Ogre", "18");

  await shield.click();
  await dm.press("9");
  await dm.clickOutside();
  await dm.expectFigure("Armor class", "Ogre", "9");

  await shield.click();
  await dm.press("3", "Escape");
  await dm.edit("Armor class", "Wolf", "-1");
  await expectText(dm.row("Wolf").getByRole("alert"), /Armor class must be .* from 0 to/);
  expect(stage.traffic.violations.splice(0), "the negative that was sent").toHaveLength(1);

  await dm.page.reload();
  await dm.expectFigure("Armor class", "Ogre", "9");
  await dm.expectFigure("Armor class", "Wolf", "13");
});

test("every figure fits inside the shield, which stays when it is emptied", async () => {
  const table = await stage.newTable();
  await table.add({ name: "Ogre" });
  const dm = await Tracker.open(stage, table);
  const shield = dm.figure("Armor class", "Ogre");

  for (const figure of ["0", "17", "999"]) {
    await dm.edit("Armor class", "Ogre", figure);
    await dm.expectFigure("Armor class", "Ogre", figure);
    const outline = await boxOf(shield.locator("path"));
    const text = await boxOf(shield.getByText(figure));
    expect(text.x).toBeGreaterThan(outline.x);
    expect(text.right).toBeLessThan(outline.right);
  }
  await dm.edit("Armor class", "Ogre", "");
  await dm.expectFigure("Armor class", "Ogre", "");
  expect(await shield.locator("svg").isVisible()).toBe(true);
});
