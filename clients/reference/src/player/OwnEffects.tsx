import { Minus, Plus, X } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";

import type { Command } from "../../connection";
import { EffectTag } from "../controls/combatant/EffectTags";
import { effectKey, endingWords } from "../controls/combatant/effectWords";
import { useDraft } from "../controls/drafts/useDraft";
import { Button, IconButton } from "../controls/forms/Button";
import { Checkbox } from "../controls/forms/Checkbox";
import { notAWholeNumber, parseWholeNumber } from "../controls/forms/wholeNumber";
import { REPEATS } from "../controls/presses/controls";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useExpected } from "../controls/table/useExpected";
import { useRefusableCommand } from "../controls/table/useRefusableCommand";
import type { HeldCombatant } from "./heldCombatant";

export function OwnEffects({ id: combatantId, combatant }: HeldCombatant): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  return (
    <>
      {combatant.effects.length > 0 && (
        <ul aria-label="Effects">
          {combatant.effects.map((effect, place) => (
            <li
              key={effectKey(effect, place)}
              className="flex items-center justify-between gap-2 text-sm"
            >
              <EffectTag effect={effect} />
              <IconButton
                label={endingWords(effect, combatant.effects)}
                icon={X}
                onClick={() => void send({ type: "RemoveEffect", combatantId, name: effect.name })}
              />
            </li>
          ))}
        </ul>
      )}
      <Rejection message={rejection} onDismiss={dismiss} />
    </>
  );
}

export function Exhaustion({ id: combatantId, combatant }: HeldCombatant): ReactNode {
  const { send, rejection } = useRefusableCommand();
  const stated = combatant.effects.find((effect) => effect.level)?.level;
  const [now, expect] = useExpected(stated ?? Number(combatant.conditions.includes("exhaustion")));
  const set = (level: number): void =>
    expect(level, send({ type: "SetExhaustion", combatantId, level, was: now }, "Exhaustion"));
  return (
    <div className="mt-3 flex flex-wrap items-center gap-2" {...REPEATS}>
      <p role="status" className="flex-1 text-sm">
        Exhaustion level {now}
      </p>
      <IconButton
        label="Less exhaustion"
        variant="outline"
        icon={Minus}
        disabled={now === 0}
        onClick={() => set(now - 1)}
      />
      <IconButton
        label="More exhaustion"
        variant="outline"
        icon={Plus}
        onClick={() => set(now + 1)}
      />
      <Rejection message={rejection} className="w-full" />
    </div>
  );
}

const EFFECT_LABELS: Record<string, string> = {
  "effect.name": "The name",
  "effect.rounds": "Rounds",
};

const BLANK_EFFECT = { name: "", roundsText: "", concentrates: false };

/** A named effect that the player puts on their own character, such as being hidden. */
export function EffectForm({ combatantId }: { combatantId: string }): ReactNode {
  const { send, refuse, rejection } = useRefusableCommand();
  const [draft, setDraft, keeper] = useDraft(`own effect:${combatantId}`, BLANK_EFFECT);
  const { name, roundsText, concentrates } = draft;
  const [added, setAdded] = useState<string>();

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault();
    const rounds = parseWholeNumber(roundsText);
    if (roundsText.trim() && rounds === undefined) {
      return refuse(notAWholeNumber("Rounds", roundsText));
    }
    const concentrationOf = concentrates ? combatantId : undefined;
    const effect = { name: name.trim(), rounds, concentrationOf };
    const command: Command = { type: "AddEffect", combatantIds: [combatantId], effect };
    if (!(await send(keeper.sendingAs(command), (field) => EFFECT_LABELS[field]))) return;
    setAdded(effect.name);
    keeper.discard();
  }

  return (
    <form
      className="mt-3 grid grid-cols-[1fr_6rem] gap-2 border-t pt-3"
      onSubmit={(event) => void add(event)}
    >
      <input
        aria-label="Effect"
        placeholder="Effect, such as Hidden"
        maxLength={64}
        value={name}
        className="field"
        onChange={(event) => setDraft({ ...draft, name: event.target.value })}
      />
      <input
        aria-label="Rounds"
        placeholder="Rounds"
        inputMode="numeric"
        value={roundsText}
        className="field"
        onChange={(event) => setDraft({ ...draft, roundsText: event.target.value })}
      />
      <Checkbox
        label="I concentrate on it"
        checked={concentrates}
        onChange={(isOn) => setDraft({ ...draft, concentrates: isOn })}
      />
      <Button type="submit" disabled={!name.trim()}>
        Add
      </Button>
      <p role="status" className="col-span-2 text-sm text-muted empty:sr-only">
        {added && !name && `${added} is added.`}
      </p>
      <Rejection message={rejection} className="col-span-2" />
    </form>
  );
}
