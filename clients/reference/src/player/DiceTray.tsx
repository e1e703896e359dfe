import { useRef, useState, type FormEvent, type ReactNode } from "react";

import { RollLine, type ShownRoll } from "../controls/character/rolls/RollLine";
import { explanationOf } from "../controls/character/rolls/useExplanations";
import { Button } from "../controls/forms/Button";
import { Checkbox } from "../controls/forms/Checkbox";
import { Rejection } from "../controls/rejections/Rejection";
import { useCommand } from "../controls/table/useCommand";
import { useConnection, useTableEvents } from "../controls/table/useTable";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20"];
const ROLLS_KEPT = 4;

/** Rolls any dice, and shows the table's latest rolls. The log has the older ones. */
export function DiceTray(): ReactNode {
  const { send, rejection, dismiss } = useCommand();
  const [typed, setTyped] = useState("");
  const [secret, setSecret] = useState(false);
  const roll = (expression: string): void => void send({ type: "RollDice", expression, secret });

  function rollTyped(event: FormEvent): void {
    event.preventDefault();
    roll(typed.trim());
  }

  return (
    <section aria-label="Dice" className="space-y-2 px-2">
      <h2 className="eyebrow">Dice</h2>
      <div className="grid grid-cols-6 gap-1">
        {DICE.map((die) => (
          <Button key={die} className="px-0!" onClick={() => roll(die)}>
            {die}
          </Button>
        ))}
      </div>
      <form className="flex gap-2" onSubmit={rollTyped}>
        <input
          aria-label="Dice to roll"
          placeholder="2d6 + 3"
          autoComplete="off"
          autoCapitalize="none"
          value={typed}
          className="field flex-1"
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit" disabled={!typed.trim()}>
          Roll them
        </Button>
      </form>
      <Checkbox label="Only the DM and I see it" checked={secret} onChange={setSecret} />
      <Rejection message={rejection} onDismiss={dismiss} />
      <RecentRolls />
    </section>
  );
}

function RecentRolls(): ReactNode {
  const connection = useConnection();
  const [recent, setRecent] = useState<(ShownRoll & { count: number })[]>([]);
  const heard = useRef(0);
  useTableEvents((event) => {
    if (event.type !== "DiceRolled") return;
    const { rolls, damage, critical, secret } = event;
    // Six ability scores aren't to be added up.
    if (rolls.length > 1 && !damage?.length) return;
    const roller = connection.state.view?.combatants[event.combatantId ?? ""]?.name;
    const label = [roller, event.label].filter(Boolean).join(", ") || "Dice";
    const shown = {
      label: secret ? `${label} (secret)` : label,
      total: event.total,
      explanation: explanationOf(event),
    };
    const count = heard.current++;
    setRecent((older) => [{ ...shown, rolls, critical, count }, ...older].slice(0, ROLLS_KEPT));
  });

  return (
    <ol aria-label="Recent rolls" aria-live="polite" className="space-y-1.5">
      {recent.map((roll) => (
        <li key={roll.count}>
          <RollLine {...roll} />
        </li>
      ))}
    </ol>
  );
}
