import type { ReactNode } from "react";

import { isOfSpells, stillToChoose } from "../choices/answers";
import { Fold } from "../fields/Fold";
import { knownSpells } from "../knownSpells";
import { Adjustments, adjustmentTitle } from "../own/Adjustments";
import { OwnTraits } from "../own/OwnTraits";
import { gearDigest, listed, scoresDigest } from "./digests";
import type { DraftProps } from "./draft";
import { GearFields } from "./GearFields";
import { NoteFields } from "./NoteFields";
import { ScoreFields } from "./ScoreFields";
import { SpellFields } from "./SpellFields";

/** Basic Fantasy has no suggestions, so what its new characters need starts unfolded. */
export function DetailFolds({ isNew, ...fields }: DraftProps & { isNew: boolean }): ReactNode {
  const { draft, preview } = fields;
  const is5e = draft.ruleset === "5e";
  const startsOpen = isNew && !is5e;
  const spellsLeft = (preview?.choices ?? [])
    .filter(isOfSpells)
    .reduce((sum, choice) => sum + stillToChoose(choice), 0);
  return (
    <>
      <Fold title="Ability scores" digest={scoresDigest(fields)} startsOpen={startsOpen}>
        <ScoreFields {...fields} />
      </Fold>
      <Fold title="Armor and weapons" digest={gearDigest(fields)} startsOpen={startsOpen}>
        <GearFields {...fields} />
      </Fold>
      {is5e && (
        <>
          <Fold
            title="Spells"
            digest={listed(knownSpells(draft).map(({ name }) => name))}
            flag={
              spellsLeft > 0 && !draft.build?.importedFrom ? `${spellsLeft} to choose` : undefined
            }
          >
            <SpellFields {...fields} />
          </Fold>
          <Fold
            title="Your own things"
            digest={listed(
              draft.build?.traits?.map(({ name }) => name),
              "Add an action, a resource or an effect",
            )}
          >
            <OwnTraits {...fields} />
          </Fold>
          <Fold
            title="Figures by hand"
            digest={listed(
              draft.build?.adjustments?.map(adjustmentTitle),
              "Adjust or set any figure",
            )}
          >
            <Adjustments {...fields} />
          </Fold>
        </>
      )}
      <Fold
        title={is5e ? "XP, speed and notes" : "Hit points, XP and notes"}
        digest={listed([draft.xp && `${draft.xp} XP`, draft.specialAbilities], "")}
        startsOpen={startsOpen}
      >
        <NoteFields {...fields} />
      </Fold>
    </>
  );
}
