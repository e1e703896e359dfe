import type { FormEvent, ReactNode } from "react";

import type { Command } from "../../../connection";
import { useDraft } from "../../controls/drafts/useDraft";
import { Button } from "../../controls/forms/Button";
import { Checkbox } from "../../controls/forms/Checkbox";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Dialog } from "../../controls/page/Dialog";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";

export const REWARDS = { xp: "Award XP", level: "Grant a level" };

export type Reward = keyof typeof REWARDS;

interface RewardDraft {
  text: string;
  split: boolean;
  leftOut: Record<string, boolean>;
}

const FOR_EVERYONE: RewardDraft = { text: "", split: true, leftOut: {} };

/** Gives XP or a level to the whole party, or to those left ticked. */
export function RewardDialog(props: { reward: Reward; onClose: () => void }): ReactNode {
  const { reward, onClose } = props;
  const { characters, combatants, order, xpOffer, undoStepId } = useView((view) => view);
  const [draft, setDraft, keeper] = useDraft(`reward:${reward}`, FOR_EVERYONE);
  const { text, split, leftOut } = draft;
  const change = (changes: Partial<RewardDraft>): void => setDraft({ ...draft, ...changes });
  const { send, refuse, busy, rejection } = useRefusableCommand();
  const party = order.filter((id) => id in characters);
  const combatantIds = party.filter((id) => !leftOut[id]);

  async function give(event: FormEvent): Promise<void> {
    event.preventDefault();
    const amount = parseWholeNumber(text);
    if (reward === "xp" && amount === undefined) return refuse(notAWholeNumber("XP", text));
    const toWhom = { combatantIds, afterStepId: undoStepId };
    const command: Command =
      amount === undefined
        ? { type: "GrantLevel", ...toWhom }
        : { type: "AwardXp", ...toWhom, amount, split, takesOffer: false };
    if (!(await send(keeper.sendingAs(command), amount === undefined ? undefined : "XP"))) return;
    keeper.discard();
    onClose();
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
              onChange={(event) => change({ text: event.target.value })}
            />
            <Checkbox
              label="Split between them"
              checked={split}
              onChange={(split) => change({ split })}
            />
          </div>
        )}
        {reward === "xp" && xpOffer && (
          <p className="text-sm text-muted">
            The fight's XP stays on offer beneath the order. This comes on top of it.
          </p>
        )}
        <fieldset>
          <legend className="eyebrow mb-1">Who gets it</legend>
          {party.map((id) => (
            <Checkbox
              key={id}
              label={combatants[id]!.name}
              checked={!leftOut[id]}
              onChange={(isIn) => change({ leftOut: { ...leftOut, [id]: !isIn } })}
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
