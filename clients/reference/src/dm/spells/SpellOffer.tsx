import { useState, type ReactNode } from "react";

import type { PromptView, SpellTrigger } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { COMPACT_FIELD } from "../../controls/forms/CompactSelect";
import { requireWholeNumber } from "../../controls/forms/wholeNumber";
import { inWords } from "../../controls/rejections/inWords";
import { figuresAt, spellsOf, usualCasting } from "../../controls/spells/casting";
import { OfferLevels } from "../../controls/spells/OfferLevels";
import { meansOf } from "../../controls/spells/prices";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";

export function offerWords(
  name: string,
  trigger: SpellTrigger,
  other?: string,
  isCast = true,
): string {
  const could = `could ${isCast ? "cast" : "use"} ${name}`;
  const whose = other ? `${other}'s` : "this";
  if (trigger === "missed") return `could use ${name} to turn the miss`;
  if (trigger === "sees_spell") return `${could} against ${whose} spell`;
  if (trigger === "hit") return `${could} against ${whose} hit`;
  return `${could}${other ? ` at ${other}` : ""}`;
}

interface SpellOfferProps {
  combatantId: string;
  prompt: PromptView;
  sender: RefusableSender;
}

/** The ways to answer a spell or a power that is offered. */
export function SpellOffer({ combatantId, prompt, sender }: SpellOfferProps): ReactNode {
  const view = useView((whole) => whole);
  const [chosenLevel, chooseLevel] = useState<number>();
  const [typed, setTyped] = useState("");
  const means = meansOf(view, combatantId);
  const spell = spellsOf(view, combatantId).find(({ name }) => name === prompt.label);
  const level = chosenLevel ?? (spell && usualCasting(spell, means).level) ?? 0;
  const [harm, ...others] = spell?.uses[0] ? figuresAt(spell.uses[0], level).damage : [];
  const answer = { type: "AnswerPrompt", combatantId, promptId: prompt.id } as const;

  function cast(): void {
    try {
      const amount = typed.trim() ? requireWholeNumber("The damage", typed) : undefined;
      const damage = amount === undefined ? undefined : [{ amount, type: harm?.type }];
      void sender.send({ ...answer, use: true, slotLevel: chosenLevel, damage });
    } catch (reason) {
      sender.refuse(inWords(reason));
    }
  }

  return (
    <>
      {spell && (
        <OfferLevels
          allowsSpent
          label="Slot level"
          {...{ spell, means, level }}
          onChange={chooseLevel}
        />
      )}
      {harm && others.length === 0 && (
        <input
          autoComplete="off"
          inputMode="numeric"
          aria-label="Damage rolled at the table"
          placeholder={harm.dice}
          value={typed}
          className={`${COMPACT_FIELD} w-16 px-1 text-center pointer-fine:text-sm`}
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <Button size="small" variant="primary" onClick={cast}>
        {spell?.isPower ? "Use" : "Cast"} {prompt.label}
      </Button>
      <Button size="small" onClick={() => sender.send({ ...answer, use: false })}>
        {prompt.trigger === "hit" ? "Let it hit" : "Pass"}
      </Button>
    </>
  );
}
