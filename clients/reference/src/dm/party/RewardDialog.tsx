import { useState, type FormEvent, type ReactNode } from "react";

import { Button } from "../../controls/forms/Button";
import { Checkbox } from "../../controls/forms/Checkbox";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";

export const REWARDS = { xp: "Award XP", level: "Grant a level" };

export type Reward = keyof typeof REWARDS;

/** Gives XP or a level to the whole party, or to those left ticked. */
export function RewardDialog(props: { reward: Reward; onClose: () => void }): ReactNode {
  const { reward, onClose } = props;
  const { characters, combatants, order } = useView((view) => view);
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({});
  const [text, setText] = useState("");
  const [split, setSplit] = useState(true);
  const { send, refuse, busy, rejection } = useRefusableCommand();
  const party = order.filter((id) => id in characters);
  const combatantIds = party.filter((id) => !leftOut[id]);

  async function give(event: FormEvent): Promise<void> {
    event.preventDefault();
    const amount = parseWholeNumber(text);
    if (reward === "xp" && amount === undefined) return refuse(notAWholeNumber("XP", text));
    const isGiven = await (amount === undefined
      ? send({ type: "GrantLevel", combatantIds })
      : send({ type: "AwardXp", combatantIds, amount, split }, "XP"));
    if (isGiven) onClose();
  }

  return (
    <Dialog title={REWARDS[reward]} onClose={onClose}>
      <form className="space-y-3" onSubmit={(event) => void give(event)}>
        {reward === "xp" && (
          <div className="flex flex-wrap items-center gap-x-4">
            <input
              data-autofocus
              inputMode="numeric"
              aria-label="XP"
              placeholder="XP"
              value={text}
              className="field w-32"
              onChange={(event) => setText(event.target.value)}
            />
            <Checkbox label="Split between them" checked={split} onChange={setSplit} />
          </div>
        )}
        <fieldset>
          <legend className="eyebrow mb-1">Who gets it</legend>
          {party.map((id) => (
            <Checkbox
              key={id}
              label={combatants[id]!.name}
              checked={!leftOut[id]}
              onChange={(isIn) => setLeftOut({ ...leftOut, [id]: !isIn })}
            />
          ))}
        </fieldset>
        <Rejection message={rejection} />
        <Button
          type="submit"
          variant="primary"
          className="w-full"
          disabled={busy || combatantIds.length === 0}
        >
          {REWARDS[reward]}
        </Button>
      </form>
    </Dialog>
  );
}
