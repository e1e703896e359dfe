import { expect, test } from "vitest";

import { axeViolations } from "../harness/accessibility";
import { button, joinAs, keyIn, turnOrder } from "../harness/phone";
import { expectGone, expectText, expectVisible, textsOf } from "../harness/reading";
import { setUpStage } from "../harness/stage";
import type { Table } from "../harness/table";
import { Fight } from "./fight";

const stage = setUpStage();

const BOSS = "Adult Red Dragon";
const KOBOLDS = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => `Kobold Warrior ${number}`);
const [IN_SIGHT, LURKING] = [KOBOLDS.slice(0, 5), KOBOLDS.slice(5)];

/** Brak has 94 HP, Mira 72, and Odo and Vex 83. */
async function tableWithParty(): Promise<Table> {
  const table = await stage.newTable();
  const classes = { Brak: "fighter", Mira: "wizard", Odo: "cleric", Vex: "rogue" };
  for (const [name, characterClass] of Object.entries(classes)) {
    const abilities = { STR: 15, DEX: 13, CON: 15, INT: 15, WIS: 15, CHA: 9 };
    await table.send({
      type: "CreateCharacter",
      character: {
        ruleset: "5e",
        name,
        species: "human",
        class: characterClass,
        level: 10,
        abilities,
        weapons: ["longsword"],
      },
    });
  }
  return table;
}

test("four heroes fight a red dragon in its lair and eight kobolds for three rounds", async () => {
  const table = await tableWithParty();
  const dm = await Fight.open(stage, table);
  const phone = await joinAs(await stage.open(table.links.invite, "phone"), "Sam", "Mira");
  const asked = phone.getByRole("region", { name: "Your roll is needed" });

  // The foes, of whom three lurk. The kobolds share one initiative.
  await dm.addBox.fill("adult red dragon init 22");
  await dm.press("Enter");
  await dm.row(BOSS).waitFor();
  await dm.addBox.fill("8 kobold warrior");
  await dm.press("Enter");
  for (const kobold of LURKING) await dm.button(`Hide ${kobold}`).click();
  await dm.button("Initiative").click();
  await dm.button("Share one initiative…").click();
  await dm.submit();
  await dm.button(`Roll initiative for ${KOBOLDS[0]} (+2)`).press("1");
  await dm.press("2", "Enter");
  await dm.button(`Stat block of ${BOSS}`).click();
  await dm.panel.getByLabel("In its lair").click();
  await dm.expectCount("Legendary Actions", "4/4");

  await dm.button("Ask players for initiative").click();
  await button(asked, "Type the total").tap();
  await keyIn(phone, "15", "Use this total");
  await expectText(dm.waiting, /Waiting for 3 Brak .* Odo .* Vex/i);
  await dm.answer("Brak", 20);
  for (const [name, total] of Object.entries({ Odo: 9, Vex: 5 })) {
    await expectVisible(dm.question(name).locator("input:focus"));
    await dm.type(`${total}\n`);
  }
  await dm.expectOrder(BOSS, "Brak", "Lair", "Mira", ...KOBOLDS, "Odo", "Vex");
  await expect.poll(() => turnOrder(phone).count()).toBe(11);

  // Round 1. The breath asks each player, and the DM answers for those with no phone.
  await dm.advance(BOSS);
  await dm.button(/^Call for saves against Fire Breath/).click();
  await dm.typeDice("", { fire: 59 });
  await dm.button("At the whole party").click();
  await dm.expectCount("Fire Breath", "0/1");
  await expectText(asked, "DEX save Mira, against Fire Breath");
  await expectText(dm.question("Odo"), "DC 21 DEX save against Fire Breath");
  expect(await axeViolations(dm.page)).toEqual([]);
  await button(asked, "Total").tap();
  await keyIn(phone, "21", "Use this total");
  await dm.expectHp("Mira", 72 - 29);
  await dm.answer("Brak", 20);
  await expectText(dm.question("Brak"), "failed with 20 Indomitable");
  await button(dm.question("Brak"), "Let it fail").click();
  await dm.expectHp("Brak", 94 - 59);
  await button(dm.question("Odo"), "Succeeds").click();
  await dm.expectHp("Odo", 83 - 29);
  // A rogue's Evasion halves it even on a failure.
  await button(dm.question("Vex"), "Fails").click();
  await dm.expectHp("Vex", 83 - 29);
  await expectGone(dm.waiting);

  await dm.advance("Brak");
  await dm.edit("Current HP", BOSS, "31");
  await dm.action("Pounce").click();
  await dm.typeDice("10", { slashing: 13, fire: 5 });
  await dm.aimAt("Odo");
  await dm.expectCount("Legendary Actions", "3/4");
  await dm.expectHp("Odo", 54 - 13 - 5);

  // Even half of this Fireball fells a kobold.
  await dm.advance("Lair", "Mira");
  await dm.press("f");
  await dm.fillIn({ Against: "Fireball", "Damage: dice or total": "28", "Damage type": "Fire" });
  expect(await dm.dialog.getByLabel("DC", { exact: true }).inputValue()).toBe("15");
  await dm.pick(...IN_SIGHT);
  await dm.submit();
  await dm.button("Give each Kobold Warrior a row").click();
  for (const kobold of IN_SIGHT) await dm.expectHp(kobold, 0);

  // The fallen are skipped, and the stat block follows the turn.
  await dm.advance(LURKING[0]);
  await dm.press("h");
  await dm.button(/^Attack with Dagger/).click({ modifiers: ["Shift"] });
  await dm.typeDice("15", { piercing: 4 });
  await dm.aimAt("Brak");
  await expectText(dm.results, /Dagger.* Brak Hit 4 piercing .*19 .*advantage/);
  await dm.expectHp("Brak", 35 - 4);

  await dm.advance(LURKING[1], LURKING[2], "Odo");
  await dm.expectCount("Legendary Actions", "3/4");
  await dm.press("w");
  await dm.fillIn({ Effect: "Bless", Lasts: "Some rounds", "Concentration of": "Odo" });
  await dm.pick("Brak", "Mira", "Vex");
  await dm.submit();
  await expectText(dm.row("Vex"), "Bless 10");

  // Round 2. The legendary actions are back, and the breath has had its recharge roll.
  await dm.advance("Vex", BOSS);
  await dm.expectCount("Legendary Actions", "4/4");
  await expectText(dm.tray, "Fire Breath recharge");
  const recharged = Number(/recharge (\d)/.exec((await textsOf(dm.tray))[0])![1]) >= 5;
  await dm.expectCount("Fire Breath", recharged ? "1/1" : "0/1");

  await dm.typeD20(20);
  await dm.button(/^Attack with Rend/).click();
  await dm.typeDice("", { slashing: 50, fire: 4 });
  await dm.aimAt("Vex");
  await expectText(dm.question("Vex"), "could use Uncanny Dodge");
  await button(dm.question("Vex"), "Let it hit").click();
  await expectText(dm.results, /Vex Critical 50 slashing \+ 4 fire .*34/);
  await dm.expectHp("Vex", 0);

  await dm.advance("Brak", "Lair", "Mira");
  await dm.press("f");
  await dm.fillIn({ Against: "Hold Monster", Ability: "WIS", "An effect on a failure": true });
  await dm.fillIn({ Condition: "Paralyzed", "I roll for the monsters": true });
  await dm.pick(BOSS);
  await dm.submit();
  await dm.answer(BOSS, 9);
  await button(dm.question(BOSS), "Legendary resistance (4)").click();
  await dm.expectCount("Legendary Resistance", "3/4");
  expect(await dm.button(`Remove Paralyzed from ${BOSS}`).count()).toBe(0);

  await dm.advance(...LURKING, "Odo", "Vex");
  await expectText(dm.row("Brak"), "Bless 9");
  await dm.answer("Vex", 1);
  await expectVisible(dm.row("Vex").getByRole("img", { name: "Death saves: 0 made, 2 failed" }));
  await expectGone(dm.waiting);

  // Round 3. Odo loses his concentration, and Bless with it, but brings Vex back.
  await dm.advance(BOSS);
  await dm.button(/^Roll damage for Rend/).click();
  await dm.tray.getByLabel("Amount of slashing damage").fill("1");
  await dm.dealTo("Odo");
  await expectText(dm.question("Odo"), "DC 10 CON save to keep concentrating");
  await dm.answer("Odo", 9);
  await expectGone(dm.row("Brak").getByText("Bless"));

  await dm.advance("Brak", "Lair", "Mira", ...LURKING, "Odo");
  await dm.figure("Current HP", "Vex").click();
  await dm.press("8", "Shift+Enter");
  await dm.expectHp("Vex", 8);
  await dm.advance("Vex");
  await expectGone(dm.waiting);
  await dm.expectHp(BOSS, 256 - 31);
  expect((await table.view()).round).toBe(3);

  await expect.poll(() => turnOrder(phone).count(), { message: "one lurker is out" }).toBe(12);
  expect(await phone.locator("body").textContent()).not.toMatch(
    /Warrior [78]'s turn|Rend to hit|Rend damage|recharge/,
  );
});
