import type { Server } from "../../browser/harness/server";
import type { Table } from "../../browser/harness/table";
import { http } from "./fight";
import { fightWithLibrary, libraryOf } from "./library";
import { bestiary, drake, edited, imp, trackerExport } from "./monsters";
import { Socket } from "./socket";

const RANGER = {
  ruleset: "5e",
  name: "Ilse",
  species: "Human",
  class: "Ranger",
  level: 3,
  abilities: { STR: 10, DEX: 15, CON: 13, INT: 8, WIS: 14, CHA: 8 },
};

/** A table with some of everything: one fight ended, one running, and a step to redo. */
export async function campaign(flags: string[] = []) {
  const setting = await fightWithLibrary(flags);
  const { server, table, library, dm, mira, hit } = setting;
  const root = `/api/tables/${table.id}`;
  const claim = { name: "Robin", combatantId: mira };
  const seat = (await http(server, "POST", `${root}/seats`, table.keys.inviteToken, claim)).body;
  const [{ id }] = (await library.take(bestiary(drake(), imp()))).creatures;
  await library.take(trackerExport());
  await library.call("POST", "creatures", edited({ note: 'Says "héllo"\nand 🐉' }));
  await dm.send({ type: "RenameTable", name: "Fen & <Ford>" });
  await dm.send({ type: "CreateCharacter", character: RANGER });

  const groups = [{ creatureId: id, count: 2 }];
  const { encounterId } = await dm.send({ type: "SaveEncounter", name: "The fen", groups });
  for (const last of [{ type: "EndCombat" }, hit]) {
    const [combatantId] = (await dm.send({ type: "StartEncounter", encounterId })).combatantIds;
    const commands = [
      { type: "AddCombatant", name: "Lurker", maxHp: 77, initiative: 3, hidden: true },
      { type: "StartCombat" },
      { type: "RollAttack", combatantId, attack: "Bite" },
      { type: "ApplyDamage", combatantId, amount: 40 },
      { type: "SetNotes", combatantId, text: "Flees\nat dawn" },
      { type: "NextTurn" },
    ];
    for (const command of [...commands, last]) await dm.send(command);
  }
  await dm.send({ type: "Undo" });
  return { ...setting, seat };
}

/** All that the DM and the public can learn of a table. */
export async function everythingAt(server: Server, table: Table) {
  const library = libraryOf(server, table);
  const get = async (path: string) => {
    const { status, body } = await library.call("GET", path);
    if (status !== 200) throw new Error(`${path}: ${body.message}`);
    return body;
  };
  const welcome = async (token: string) =>
    (await Socket.join(server, table.id, token)).all("welcome")[0];
  const { commits } = await get("events?limit=1000");
  const { fights } = await get("fights");
  const paths = [
    ...commits.slice(-40).map((commit: any) => `timeline/${commit.position}`),
    ...fights.map((fight: any) => `fights/${fight.first}/recap`),
  ];
  return {
    dm: await welcome(table.keys.dmToken),
    spectator: await welcome(table.keys.spectatorToken),
    commits,
    fights,
    past: await Promise.all(paths.flatMap((path) => [get(path), get(`${path}?as=players`)])),
    library: await library.own(),
  };
}
