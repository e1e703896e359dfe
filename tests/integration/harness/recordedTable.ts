import { expect } from "vitest";

import { fight, http } from "./fight";

const AUDIENCES = ["dm", "players"] as const;

/** A table whose DM and spectator write down what they see after each command. */
export async function recordedTable(flags: string[] = []) {
  const { server, table, mira, dm, join, hit } = await fight(flags);
  const viewers = { dm, players: await join(table.keys.spectatorToken) };
  const get = (path: string, token = table.keys.dmToken) =>
    http(server, "GET", `/api/tables/${table.id}/${path}`, token);
  const seen = new Map<number, any>();
  let position: number = (await get("events")).body.commits.length;

  async function play(command: object): Promise<any> {
    const heard = AUDIENCES.map((audience) => viewers[audience].all("update").length);
    const result = await dm.send(command);
    // The pong follows any update that the spectator was sent.
    const earlier = new Set(viewers.players.all("pong"));
    viewers.players.ws.send(JSON.stringify({ type: "ping" }));
    await viewers.players.next((message) => message.type === "pong" && !earlier.has(message));
    const [asDm, asPlayers] = AUDIENCES.map((audience, index) => {
      const updates = viewers[audience].all("update").slice(heard[index]);
      // The past has nothing to undo.
      const view = { ...viewers[audience].view };
      for (const key of ["undoLabel", "redoLabel", "undoStepId", "redoStepId"]) delete view[key];
      return { view, log: updates.flatMap((update) => update.log) };
    });
    seen.set(++position, { dm: asDm, players: asPlayers });
    return result;
  }

  const add = async (fields: object): Promise<string> =>
    (await play({ type: "AddCombatant", ...fields })).combatantIds[0];
  const damage = (combatantId: string, amount: number) =>
    play({ type: "ApplyDamage", combatantId, amount });
  const fights = async () => (await get("fights")).body.fights;
  const recap = async (as: string) =>
    (await get(`fights/${(await fights()).at(-1).first}/recap?as=${as}`)).body;

  async function expectFramesAsSeen(positions = [...seen.keys()]): Promise<void> {
    for (const position of positions) {
      for (const as of AUDIENCES) {
        const { body } = await get(`timeline/${position}?as=${as}`);
        const expected = { position, at: expect.any(Number), ...seen.get(position)[as] };
        if (as === "dm") expected.changes = expect.any(Array);
        expect(body, `position ${position} as ${as}`).toEqual(expected);
      }
    }
  }

  const actions = { play, add, damage, get, fights, recap, expectFramesAsSeen };
  return { server, table, mira, dm, hit, seen, ...actions };
}
