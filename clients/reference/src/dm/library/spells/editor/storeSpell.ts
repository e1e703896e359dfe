import {
  hasCode,
  RoundkeeperError,
  type Spell,
  type TableConnection,
} from "../../../../../connection";
import { differences, type Difference } from "../../../../controls/drafts/differences";
import { isSameSpell, type SpellName } from "../spellShelf";
import { toSpell, type SpellDraft } from "./spellDraft";

/** What someone else saved while the draft was open. */
export interface RivalSpell {
  theirs: Spell;
  differences: Difference[];
}

type Outcome = { saved: Spell } | { rival: RivalSpell };

export async function storeSpell(connection: TableConnection, draft: SpellDraft): Promise<Outcome> {
  const spell = toSpell(draft);
  const own = await connection.spells().listOwn();
  const stored = ({ name, edition }: SpellName): Promise<Spell> =>
    connection.spells().spell(name, edition ?? "both");
  const has = (named?: SpellName): boolean => own.some((each) => isSameSpell(each, named));
  // With no difference, it is this very save, whose reply was lost.
  const differencesFrom = (theirs: Spell): Difference[] => differences(theirs, spell);

  if (has(spell) && !isSameSpell(spell, draft.was)) {
    if (differencesFrom(await stored(spell)).length === 0) return { saved: spell };
    throw new RoundkeeperError("conflict", "name is taken by another spell of yours", "name");
  }
  // One that was deleted on another device meanwhile is saved as a new one.
  const was = has(draft.was) ? draft.was : undefined;
  try {
    await connection.send({ type: "SaveSpells", spells: [spell], was });
    return { saved: spell };
  } catch (error) {
    if (!was || !hasCode(error, "conflict")) throw error;
    const theirs = await stored(was);
    if (differences(theirs, was).length === 0) throw error;
    const found = differencesFrom(theirs);
    return found.length > 0 ? { rival: { theirs, differences: found } } : { saved: spell };
  }
}
