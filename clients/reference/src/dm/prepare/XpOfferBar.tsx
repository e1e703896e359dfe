import { useState, type FormEvent, type ReactNode } from "react";

import type { XpOffer } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { useView } from "../../controls/table/useTable";
import { xpWords } from "./DifficultyGauge";

const TOUCHABLE = "pointer-coarse:min-h-10";

/** It waits beneath the order until it is answered, and takes no focus. */
export function XpOfferBar({ offer }: { offer: XpOffer }): ReactNode {
  const hasCharacters = useView((view) => Object.keys(view.characters).length > 0);
  const afterStepId = useView((view) => view.undoStepId);
  const { send, refuse, rejection, dismiss } = useRefusableCommand();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? `${offer.defeated || offer.all}`;

  async function award(event: FormEvent): Promise<void> {
    event.preventDefault();
    const amount = parseWholeNumber(text);
    if (amount === undefined) return refuse(notAWholeNumber("XP", text));
    await send({ type: "AwardXp", amount, split: true, takesOffer: true, afterStepId }, "XP");
  }

  return (
    <form
      aria-label="The fight's XP"
      className="flex animate-appear flex-wrap items-center gap-2 border-t py-2 pr-2 pl-4 text-sm"
      onSubmit={award}
    >
      <p className="min-w-48 flex-1 text-muted">
        The fallen are worth <span className="text-ink">{xpWords(offer.defeated)}</span>
        {offer.all !== offer.defeated && `, and all the foes ${xpWords(offer.all)}`}.
        {!hasCharacters && " Nobody here has a character sheet to record it on."}
      </p>
      {hasCharacters && (
        <>
          <input
            aria-label="XP to share"
            autoComplete="off"
            inputMode="numeric"
            value={text}
            className="field min-h-8 w-24 text-right tabular-nums"
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" size="small" className={TOUCHABLE}>
            Split among the party
          </Button>
        </>
      )}
      <Button
        variant="ghost"
        size="small"
        className={TOUCHABLE}
        onClick={() => send({ type: "DeclineXp", afterStepId })}
      >
        {hasCharacters ? "No XP" : "Put away"}
      </Button>
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </form>
  );
}
