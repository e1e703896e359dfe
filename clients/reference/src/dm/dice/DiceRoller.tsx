import { useState, type FormEvent, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Checkbox } from "../../controls/forms/Checkbox";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCommand } from "../../controls/table/useCommand";
import { Popover } from "../forms/Popover";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

// Kept while the page is open, so that the same roll again takes only Enter.
let lastRoll = { expression: "", secret: true };

interface DiceRollerProps {
  anchor: Element;
  onClose: () => void;
}

export function DiceRoller({ anchor, onClose }: DiceRollerProps): ReactNode {
  const [expression, setExpression] = useState(lastRoll.expression);
  const [secret, setSecret] = useState(lastRoll.secret);
  const { send, busy, rejection } = useCommand();

  async function roll(dice: string): Promise<void> {
    if (busy) return;
    lastRoll = { expression, secret };
    if (await send({ type: "RollDice", expression: dice, secret })) onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    void roll(expression.trim() || "d20");
  }

  return (
    <Popover
      anchor={anchor}
      label="Roll dice"
      placement="top-end"
      className="w-88 space-y-2 p-2.5"
      onClose={onClose}
    >
      <form className="flex gap-1.5" onSubmit={submit}>
        <input
          autoFocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          aria-label="Dice"
          placeholder="2d6+3, d20+5 adv, 4d6kh3"
          value={expression}
          className="field w-0 flex-1"
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setExpression(target.value)}
        />
        <Button type="submit" variant="primary">
          Roll
        </Button>
      </form>
      <Rejection message={rejection} />
      <div className="flex justify-between *:px-2 *:pointer-coarse:min-h-10">
        {DICE.map((die) => (
          <Button key={die} variant="ghost" size="small" onClick={() => roll(die)}>
            {die}
          </Button>
        ))}
      </div>
      <Checkbox label="Only I see it" checked={secret} onChange={setSecret} />
    </Popover>
  );
}
