import { useState, type ReactNode } from "react";

import type { RollMode, SpellUse } from "../../../connection";
import { recall, remember } from "../../controls/links/deviceMemory";
import {
  castCommand,
  chosenUse,
  figuresAt,
  reachedBy,
  takesAmount,
  usualCasting,
  type Castable,
  type Casting,
} from "../../controls/spells/casting";
import { CastingChoices } from "../../controls/spells/CastingChoices";
import { counterOf, meansOf } from "../../controls/spells/prices";
import { AboutSpell } from "../../controls/spells/SpellDetails";
import { figureWords, usesWords } from "../../controls/spells/spellWords";
import { useView } from "../../controls/table/useTable";
import { Aiming } from "../hand/Aiming";
import { ModeChips } from "../hand/ChoiceChips";
import type { DieToType } from "../hand/RealDice";
import type { HeldCombatant } from "../heldCombatant";
import { spellDice } from "./spellDice";

const SPLIT = "Aim one by one";

export interface CastFormProps extends HeldCombatant {
  spell: Castable;
  onClose: () => void;
}

/** It opens with the cheapest slot and the option used last, so only the targets are wanting. */
export function CastForm({ id, combatant, spell, onClose }: CastFormProps): ReactNode {
  const { name, isAgain, isPower } = spell;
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

  function diceFor(targetCount: number): DieToType[] {
    const dice = spellDice(name, use, casting.level, targetCount);
    if (!takesAmount(use)) return dice;
    const most = counterOf(spell, means)?.left;
    return [...dice, { kind: "spent", label: `${name}: how much of ${most}?`, most }];
  }

  function finish(): void {
    if (casting.option) remember(optionKey, casting.option);
    onClose();
  }

  return (
    <div className="space-y-1.5">
      <Stakes
        {...{ combatant, spell, use }}
        level={casting.level}
        usesLeft={isPower ? usesWords(spell, means) : undefined}
      />
      <CastingChoices {...{ spell, means, casting }} onChange={setCasting} />
      {use.toHit !== undefined && <ModeChips mode={mode} onChange={setMode} />}
      <Aiming
        key={use.aim}
        actorId={id}
        likely={use.isHarmful ? "foes" : "friends"}
        mostTargets={mostTargets}
        attacks={projectiles}
        isArea={use.aim === "area"}
        startsWith={use.moves && use.aim === "area" ? reachedBy(view, id, spell) : undefined}
        words={{ use: isAgain || isPower ? "Use it" : "Cast it", split: SPLIT }}
        diceFor={diceFor}
        commandFor={(targetIds, typed) => ({
          ...castCommand(id, spell, casting, targetIds),
          mode: use.toHit === undefined ? undefined : mode,
          ...typed,
        })}
        onSent={finish}
      />
      {!isPower && <AboutSpell name={name} edition={spell.edition} />}
    </div>
  );
}

interface StakesProps extends Pick<CastFormProps, "combatant" | "spell"> {
  use: SpellUse;
  level: number;
  usesLeft?: string;
}

function Stakes({ combatant, spell, use, level, usesLeft }: StakesProps): ReactNode {
  const held = combatant.lastingSpells?.find(({ concentration, isOwn }) => concentration && isOwn);
  return (
    <div className="space-y-0.5 pb-1 text-sm wrap-anywhere">
      <p role="status" className="text-lg text-accent tabular-nums">
        {[figureWords(use, level), usesLeft].filter(Boolean).join(" · ")}
      </p>
      {spell.concentration && combatant.isConcentrating && (
        <p className="text-bloodied">You are concentrating on {held?.name ?? "another spell"}.</p>
      )}
      {spell.isManual && (
        <p className="text-muted">The DM applies part of this{spell.isPower ? "" : " spell"}.</p>
      )}
    </div>
  );
}
