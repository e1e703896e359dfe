import { useState, type ReactNode } from "react";

import type { PromptView, SpellTrigger } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { COMPACT_FIELD, CompactSelect } from "../../controls/forms/CompactSelect";
import { requireWholeNumber } from "../../controls/forms/wholeNumber";
import { inWords } from "../../controls/rejections/inWords";
import { figuresAt, spellsOf, usualCasting } from "../../controls/spells/casting";
import { meansOf, timesLeft } from "../../controls/spells/prices";
import { levelWords } from "../../controls/spells/spellWords";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";

export function offerWords(spell: string, trigger: SpellTrigger, other?: string): string {
  const whose = other ? `${other}'s` : "this";
  if (trigger === "sees_spell") return `could cast ${spell} against ${whose} spell`;
  if (trigger === "hit") return `could cast ${spell} against ${whose} hit`;
  return `could cast ${spell}${other ? ` at ${other}` : ""}`;
}

interface SpellOfferProps {
  combatantId: string;
  prompt: PromptView;
  sender: RefusableSender;
}

/** The ways to answer a spell that is offered as a reaction. */
export function SpellOffer({ combatantId, prompt, sender }: SpellOfferProps): ReactNode {
  const view = useView((whole) => whole);
  const [chosenLevel, chooseLevel] = useState<number>();
  const [typed, setTyped] = useState("");
  const means = meansOf(view, combatantId);
  const spell = spellsOf(view, combatantId).find(({ name }) => name === prompt.label);
  const level = chosenLevel ?? (spell && usualCasting(spell, means).level) ?? 0;
  const [harm, ...others] = spell?.uses[0] ? figuresAt(spell.uses[0], level).damage : [];
  const levels = (spell?.prices ?? []).map((price) => [
    price.level,
    `${levelWords(price.level)} · ${timesLeft(price, means)} left`,
  ]);
  const answer = { type: "AnswerPrompt", combatantId, promptId: prompt.id } as const;

  function cast(): void {
    try {
      const amount = typed.trim() ? requireWholeNumber("The damage", typed) : undefined;
      const damage = amount === undefined ? undefined : [{ amount, type: harm?.type }];
      const slotLevel = levels.length > 1 ? level : undefined;
      void sender.send({ ...answer, use: true, slotLevel, damage });
    } catch (reason) {
      sender.refuse(inWords(reason));
    }
  }

  return (
    <>
      {levels.length > 1 && (
        <CompactSelect<string>
          label="Slot level"
          value={`${level}`}
          options={Object.fromEntries(levels)}
          onChange={(next) => chooseLevel(Number(next))}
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
        Cast {prompt.label}
      </Button>
      <Button size="small" onClick={() => sender.send({ ...answer, use: false })}>
        {prompt.trigger === "hit" ? "Let it hit" : "Pass"}
      </Button>
    </>
  );
}
