import { expect, test } from "vitest";

import { fight, http } from "./harness/fight";
import { form, transfer } from "./harness/library";

const SLEET_LASH = {
  name: "Sleet Lash",
  source: "Home",
  level: 1,
  entries: ["Those in it take {@damage 6d1} cold damage, or half as much damage."],
  damageInflict: ["cold"],
  savingThrow: ["constitution"],
};
const WIZARD = {
  ruleset: "5e",
  name: "Ilse",
  species: "human",
  class: "wizard",
  level: 5,
  abilities: { STR: 8, DEX: 14, CON: 12, INT: 17, WIS: 10, CHA: 10 },
};

async function tableWithSpells() {
  const setting = await fight();
  const { server, table } = setting;
  const root = `/api/tables/${table.id}/spells`;
  const get = (path: string, token = table.keys.dmToken) => http(server, "GET", root + path, token);
  const upload = async (spell: object, query = "") => {
    const files = form({ "spells.json": JSON.stringify({ spell: [spell] }) });
    return (await transfer(server, `${root}/imports${query}`, table.keys.dmToken, files)).body;
  };
  return { ...setting, get, upload };
}

test("anyone can look up a bundled spell of either edition, in any spelling", async () => {
  const { server } = await fight();
  const healing = async (edition: string) => {
    const { body } = await http(server, "GET", `/api/spells/cure-wounds?edition=${edition}`);
    return body.forms[0].steps[0].boon.amount.dice;
  };
  expect([await healing("2014"), await healing("2024")]).toEqual(["1d8", "2d8"]);
  const { spells } = (await http(server, "GET", "/api/spells?edition=2024")).body;
  expect(spells.filter((spell: any) => spell.edition === "2024")).toHaveLength(339);
  expect((await http(server, "GET", "/api/spells/Nothing")).status).toBe(404);
  expect((await http(server, "GET", "/api/spells?edition=5e")).body.field).toBe("edition");
});

test("an imported spell is previewed, stored once, cast after a restart, and undone", async () => {
  const { server, table, get, upload, mira } = await tableWithSpells();
  expect((await upload(SLEET_LASH, "?preview=true")).spells[0].status).toBe("added");
  expect((await get("?own=true")).body.spells).toEqual([]);
  await upload(SLEET_LASH);
  expect((await upload(SLEET_LASH)).spells[0].status).toBe("present");

  await server.kill();
  await server.start();
  const character = { ...WIZARD, spells: ["sleet lash"] };
  const [ilse] = (await table.send({ type: "CreateCharacter", character })).combatantIds;
  await table.send({
    type: "UseAction",
    combatantId: ilse,
    action: "Sleet Lash",
    targetIds: [mira],
  });
  const promptId = (await table.combatant(mira)).prompts[0].id;
  await table.send({ type: "AnswerPrompt", combatantId: mira, promptId, roll: 20 });
  expect((await table.combatant(mira)).currentHp).toBe(10_000 - 3);

  for (let step = 0; step < 4; step++) await table.send({ type: "Undo" });
  expect((await get("?own=true")).body.spells).toEqual([]);
});

test("to a player, a secret spell is one that doesn't exist", async () => {
  const { table, get, seat } = await tableWithSpells();
  const { token } = await seat();
  const look = async () => [
    await get("", token),
    await get("/Doom", token),
    await get("/Bless", token),
  ];
  const before = await look();
  const spells = ["Doom", "Bless"].map((name) => ({
    name,
    level: 1,
    kind: "action",
    isSecret: true,
  }));
  await table.send({ type: "SaveSpells", spells });
  expect(await look()).toEqual(before);
  expect((await get("/Doom")).body.isSecret).toBe(true);
});

test("a character file keeps its spells, and what an older file meant by those keys", async () => {
  const { server } = await fight();
  const read = async (more: object) =>
    (await http(server, "POST", "/api/characters/read", undefined, { ...WIZARD, ...more })).body
      .character;
  const ours = await read({ Edition: 2024, spells: ["fire bolt", "Gran's Curse"] });
  expect(ours).toMatchObject({ edition: "2024", spells: ["Fire Bolt"] });
  expect(JSON.parse(ours.otherFields)).toEqual({ spells: ["Gran's Curse"] });

  const older = { edition: "5e", spells: { first: ["Sleep"] } };
  const theirs = await read(older);
  expect([theirs.edition, theirs.spells]).toEqual([undefined, undefined]);
  expect(JSON.parse(theirs.otherFields)).toEqual(older);
});
