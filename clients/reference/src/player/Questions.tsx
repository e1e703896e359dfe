import { X } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";

import type { Command, PromptView } from "../../connection";
import { RollLine, type ShownRoll } from "../controls/character/rolls/RollLine";
import { useExplanations } from "../controls/character/rolls/useExplanations";
import { IconButton } from "../controls/forms/Button";
import { Rejection } from "../controls/rejections/Rejection";
import { isAfterthought } from "../controls/spells/offers";
import { useCommand } from "../controls/table/useCommand";
import type { HeldCombatant } from "./heldCombatant";
import { QuestionCard, type Question } from "./QuestionCard";
import { ReactionOffer, type Offer } from "./ReactionOffer";
import { RetryOffer, type Retry } from "./RetryOffer";
import { cueTurn } from "./turnAlerts";

const OUTCOME_SHOWN_MS = 12_000;

function stakeOf({ kind, label }: PromptView): string {
  if (kind === "concentration") return "to keep concentrating";
  return `${kind === "effect" ? "to end" : "against"} ${label}`;
}

type Asked = Question | Offer | Retry;

function askedBy(prompt: PromptView, { id: combatantId, combatant }: HeldCombatant): Asked {
  const { id: key, kind, label, ability, dc, failedWith, retries } = prompt;
  if (kind === "reaction") return { key, title: label, combatantId, prompt };
  const answer = { type: "AnswerPrompt", combatantId, promptId: key } as const;
  const rolling = { ...answer, offersRetry: true };
  const save = {
    key,
    title: `${ability} save`,
    detail: `${combatant.name}, ${stakeOf(prompt)}${dc ? ` (DC ${dc})` : ""}`,
  };
  if (retries?.length) {
    return {
      ...save,
      failedWith,
      retries,
      byRetry: (retryWith, roll) => ({ ...rolling, retryWith, roll }),
      byFailing: answer,
    };
  }
  return {
    ...save,
    byRoll: (roll) => ({ ...rolling, roll }),
    byTotal: (total) => ({ ...rolling, total }),
    byMode: (mode) => ({ ...rolling, mode }),
  };
}

function questionsFor(held: HeldCombatant): Asked[] {
  const { id: combatantId, combatant } = held;
  const questions = combatant.prompts
    .filter((prompt) => !isAfterthought(prompt))
    .map((prompt) => askedBy(prompt, held));
  if (!combatant.isAskedForInitiative) return questions;

  const initiative: Question = {
    key: `initiative ${combatantId}`,
    title: "Initiative",
    detail: `The DM is waiting for ${combatant.name}`,
    byTotal: (value) => ({ type: "SetInitiative", combatantId, value }),
  };
  if (combatant.initiativeModifier !== undefined) {
    const ifMissing = combatant.initiative === undefined;
    initiative.byRoll = (roll) => ({ type: "RollInitiative", combatantId, roll, ifMissing });
  }
  return [...questions, initiative];
}

/** What the table is waiting on this player for, one question at a time. It takes no focus. */
export function Questions({ held }: { held: HeldCombatant[] }): ReactNode {
  const { ask, busy, rejection, dismiss } = useCommand();
  const explain = useExplanations();
  const [outcome, setOutcome] = useState<ShownRoll>();
  const waiting = held.flatMap(questionsFor);
  // A new question never pushes aside the one that is being answered.
  const [shownKey, setShownKey] = useState<string>();
  const shown = waiting.find(({ key }) => key === shownKey) ?? waiting[0];
  if (shown?.key !== shownKey) setShownKey(shown?.key);

  useEffect(() => {
    if (shownKey) cueTurn("now");
  }, [shownKey]);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function answer(label: string, command: Command): Promise<void> {
    const result = await ask(command);
    if (result?.success === undefined) return;
    setOutcome({ ...result, label, explanation: explain(result) });
  }

  return (
    <div className="flex flex-col gap-2">
      <div role="status" aria-label="Your answer">
        {outcome && (
          <div className="card relative flex min-h-14 items-center bg-raised p-1 pl-3 shadow-xl">
            <RollLine {...outcome} />
            <IconButton label="Dismiss" icon={X} onClick={() => setOutcome(undefined)} />
          </div>
        )}
      </div>
      <Rejection message={rejection} onDismiss={dismiss} />
      {shown && "prompt" in shown && (
        <ReactionOffer
          key={shown.key}
          offer={shown}
          busy={busy}
          onAnswer={(command) => void answer(shown.title, command)}
        />
      )}
      {shown && "retries" in shown && (
        <RetryOffer
          key={shown.key}
          retry={shown}
          busy={busy}
          onAnswer={(command) => void answer(shown.title, command)}
        />
      )}
      {shown && "byTotal" in shown && (
        <QuestionCard
          key={shown.key}
          question={shown}
          othersWaiting={waiting.length - 1}
          busy={busy}
          onAnswer={(command) => void answer(shown.title, command)}
        />
      )}
    </div>
  );
}
