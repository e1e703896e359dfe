import { BRANN, MIRA, TOBIN, YSOLDE } from "../../../clients/reference/src/host/sampleParty";
import type { Table } from "../harness/table";

/** The sample table's ranger, fighter, wizard and cleric at level 5. Returns their ids by name. */
export async function addFifthLevelParty(table: Table): Promise<Record<string, string>> {
  const ids: Record<string, string> = {};
  const wizard = { ...YSOLDE, spells: [...YSOLDE.spells!, "Fireball"] };
  for (const member of [MIRA, BRANN, wizard, TOBIN]) {
    const classes = [{ ...member.classes![0], level: 5 }];
    const character = { ...member, level: 5, xp: 6_500, classes };
    ids[member.name] = (await table.send({ type: "CreateCharacter", character })).combatantIds[0];
  }
  return ids;
}
