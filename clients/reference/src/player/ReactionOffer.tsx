import { Zap } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Command, PromptView, SpellTrigger, View } from "../../connection";
import { Button } from "../controls/forms/Button";
import { chosenUse, spellNamed, usualCasting } from "../controls/spells/casting";
import { meansOf, pricesByLevel } from "../controls/spells/prices";
import { SlotChoice } from "../controls/spells/SlotChoice";
import { figureWords } from "../controls/spells/spellWords";
import { useView } from "../controls/table/useTable";
import { RealDice, type Typed } from "./hand/RealDice";
import { hasRealDice } from "./hand/useRealDice";
import { spellDice } from "./spells/spellDice";

/** A reaction that would change what is happening. */
export interface Offer {
  key: string;
  title: string;
  combatantId: string;
  prompt: PromptView;
}

const CAUSES: Partial<Record<SpellTrigger, string>> = {
  hit: "is about to hit",
  damaged: "has hurt",
  sees_spell: "is casting a spell in sight of",
};

function causeWords({ combatantId, prompt }: Offer, { combatants }: View): string {
  const name = combatants[combatantId]?.name;
  const cause = prompt.trigger && CAUSES[prompt.trigger];
  if (!cause) return `${name} can use a reaction now`;
  return `${combatants[prompt.otherId ?? ""]?.name ?? "Someone"} ${cause} ${name}`;
}

interface ReactionOfferProps {
  offer: Offer;
  busy: boolean;
  onAnswer: (command: Command) => void;
}

export function ReactionOffer({ offer, busy, onAnswer }: ReactionOfferProps): ReactNode {
  const { title, combatantId, prompt } = offer;
  const view = useView((whole) => whole);
  const [chosenLevel, setLevel] = useState<number>();
  const [isTyping, setTyping] = useState(false);
  const means = meansOf(view, combatantId);
  const spell = prompt.trigger && spellNamed(view, combatantId, prompt.label);
  const level = chosenLevel ?? (spell ? usualCasting(spell, means).level : 0);
  const prices = spell ? pricesByLevel(spell, means) : [];
  const { feature } = prices.find((price) => price.level === level) ?? {};
  const use = spell && chosenUse(spell, {});
  const dice = use ? spellDice(title, use, level, 1).filter(({ kind }) => kind === "damage") : [];
  const answer = { type: "AnswerPrompt", combatantId, promptId: prompt.id } as const;

  function accept({ damage }: Typed): void {
    setTyping(false);
    onAnswer({ ...answer, use: true, slotLevel: chosenLevel || undefined, damage });
  }

  function begin(): void {
    if (dice.length > 0 && hasRealDice()) setTyping(true);
    else accept({});
  }

  return (
    <section
      aria-label="You can react"
      className="animate-appear space-y-2 rounded-2xl border-2 border-bloodied bg-raised p-3
        shadow-[0_0_2.5rem_1rem] shadow-black/80"
    >
      <div role="alert" className="flex items-center gap-3 px-1">
        <Zap aria-hidden className="size-7 shrink-0 text-bloodied" />
        <div className="min-w-0 flex-1">
          <h2 className="text-2xl font-bold wrap-anywhere text-bloodied">{title}</h2>
          <p className="text-sm wrap-anywhere">{causeWords(offer, view)}</p>
          {spell && spell.text && <p className="text-sm wrap-anywhere text-muted">{spell.text}</p>}
          {use && <p className="text-sm text-accent tabular-nums">{figureWords(use, level)}</p>}
        </div>
      </div>
      {spell && (
        <SlotChoice
          spell={{ ...spell, prices }}
          means={means}
          chosen={{ level, feature, isRitual: false }}
          onChange={(chosen) => setLevel(chosen.level)}
        />
      )}
      <div className="flex gap-2 *:flex-1">
        <Button variant="primary" size="large" disabled={busy} onClick={begin}>
          {spell && !spell.isPower ? "Cast it" : "Use it"}
        </Button>
        <Button size="large" disabled={busy} onClick={() => onAnswer({ ...answer, use: false })}>
          Not now
        </Button>
      </div>
      {isTyping && <RealDice dice={dice} onDone={accept} onClose={() => setTyping(false)} />}
    </section>
  );
}
