import { useState, type ReactNode } from "react";

import type { RollMode, SpellUse } from "../../../connection";
import { recall, remember } from "../../controls/links/deviceMemory";
import { Dialog } from "../../controls/page/Dialog";
import {
  castCommand,
  chosenUse,
  figuresAt,
  usualCasting,
  type Castable,
  type Casting,
} from "../../controls/spells/casting";
import { CastingChoices } from "../../controls/spells/CastingChoices";
import { meansOf, priceWithin } from "../../controls/spells/prices";
import { AboutSpell, SpellDetails } from "../../controls/spells/SpellDetails";
import { figureWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";
import { Aiming } from "../hand/Aiming";
import { ModeChips } from "../hand/ChoiceChips";
import type { HeldCombatant } from "../heldCombatant";
import { spellDice } from "./spellDice";

const SPLIT = "Aim one by one";

interface CastDialogProps extends HeldCombatant {
  spell: Castable;
  onClose: () => void;
}

export function CastDialog(props: CastDialogProps): ReactNode {
  const { id, spell, onClose } = props;
  const isPayable = useView((view) => !!priceWithin(spell, meansOf(view, id)) || !!spell.ritual);
  // Casting with the last slot makes it unpayable a moment before the dialog closes.
  const [wasPayable] = useState(isPayable);
  return (
    <Dialog title={spell.name} onClose={onClose}>
      {isPayable || wasPayable ? (
        <CastForm {...props} />
      ) : (
        <>
          <p className="mb-3 font-medium text-bloodied">You have nothing left to cast it with.</p>
          <SpellDetails name={spell.name} edition={spell.edition} />
        </>
      )}
    </Dialog>
  );
}

/** It opens with the cheapest slot and the option used last, so only the targets are wanting. */
function CastForm({ id, combatant, spell, onClose }: CastDialogProps): ReactNode {
  const { name, isAgain } = spell;
  const view = useView((whole) => whole);
  const means = meansOf(view, id);
  const optionKey = `option:${id}:${name}`;
  const [casting, setCasting] = useState<Casting>(() => ({
    ...usualCasting(spell, means),
    option: chosenUse(spell, { option: recall(optionKey) }).option,
    situations: spell.situations.filter((each) => combatant.turnUse?.situations.includes(each)),
  }));
  const [mode, setMode] = useState<RollMode>();
  const use = chosenUse(spell, casting);
  const { mostTargets } = figuresAt(use, casting.level);
  const projectiles = use.aim === "projectiles" ? Array<string>(mostTargets).fill(name) : [];
  const inside = combatant.lastingSpells?.find((each) => each.name === name)?.inside;

  function finish(): void {
    if (casting.option) remember(optionKey, casting.option);
    onClose();
  }

  return (
    <div className="space-y-1.5">
      <Stakes {...{ combatant, spell, use }} level={casting.level} />
      <CastingChoices {...{ spell, means, casting }} onChange={setCasting} />
      {use.toHit !== undefined && <ModeChips mode={mode} onChange={setMode} />}
      <Aiming
        key={use.aim}
        actorId={id}
        likely={use.isHarmful ? "foes" : "friends"}
        mostTargets={mostTargets}
        attacks={projectiles}
        isArea={use.aim === "area"}
        startsWith={use.moves === "zone" ? inside : undefined}
        words={{ use: isAgain ? "Use it" : "Cast it", split: SPLIT }}
        diceFor={(targetCount) => spellDice(name, use, casting.level, targetCount)}
        commandFor={(targetIds, typed) => ({
          ...castCommand(id, spell, casting, targetIds),
          mode: use.toHit === undefined ? undefined : mode,
          ...typed,
        })}
        onSent={finish}
      />
      <AboutSpell name={name} edition={spell.edition} />
    </div>
  );
}

interface StakesProps extends Pick<CastDialogProps, "combatant" | "spell"> {
  use: SpellUse;
  level: number;
}

function Stakes({ combatant, spell, use, level }: StakesProps): ReactNode {
  const held = combatant.lastingSpells?.find(({ concentration, isOwn }) => concentration && isOwn);
  return (
    <div className="space-y-0.5 pb-1 text-sm wrap-anywhere">
      <p role="status" className="text-lg text-accent tabular-nums">
        {figureWords(use, level)}
      </p>
      {spell.concentration && combatant.isConcentrating && (
        <p className="text-bloodied">You are concentrating on {held?.name ?? "another spell"}.</p>
      )}
      {spell.isManual && <p className="text-muted">The DM applies part of this spell.</p>}
    </div>
  );
}
