import { BellRing } from "lucide-react";
import { useState, type ReactNode } from "react";

import type { Command, RollMode } from "../../connection";
import { RollOrType } from "../controls/character/rolls/RollOrType";
import { Button } from "../controls/forms/Button";
import { Keypad } from "../controls/forms/Keypad";

const HIGHEST_TOTAL = 99;
const MODES = { advantage: "Advantage", disadvantage: "Disadvantage" };

/** Something to roll for, and the command for each way that it can be answered. */
export interface Question {
  key: string;
  title: string;
  detail: string;
  byTotal(total: number): Command;
  byRoll?(face?: number): Command;
  byMode?(mode: RollMode): Command;
}

interface QuestionCardProps {
  question: Question;
  othersWaiting: number;
  busy: boolean;
  onAnswer: (command: Command) => void;
}

export function QuestionCard(props: QuestionCardProps): ReactNode {
  const { question, othersWaiting, busy, onAnswer } = props;
  const { title, detail, byTotal, byRoll, byMode } = question;
  const [isTyping, setTyping] = useState(false);
  return (
    <section
      aria-label="Your roll is needed"
      className="animate-appear space-y-2 rounded-2xl border-2 border-bloodied bg-raised p-3
        shadow-[0_0_2.5rem_1rem] shadow-black/80"
    >
      <div role="alert" className="flex items-center gap-3 px-1">
        <BellRing aria-hidden className="size-7 shrink-0 text-bloodied" />
        <div className="min-w-0 flex-1">
          <h2 className="text-2xl font-bold text-bloodied">{title}</h2>
          <p className="text-sm wrap-anywhere">{detail}</p>
        </div>
        {othersWaiting > 0 && <p className="shrink-0 text-sm text-muted">{othersWaiting} more</p>}
      </div>
      {byRoll && (
        <RollOrType
          label={title}
          sides={20}
          variant="primary"
          size="large"
          disabled={busy}
          onRoll={(face) => onAnswer(byRoll(face))}
        >
          Roll
        </RollOrType>
      )}
      <div className="flex gap-1.5 *:flex-auto *:px-2!">
        {byMode &&
          Object.entries(MODES).map(([mode, words]) => (
            <Button key={mode} disabled={busy} onClick={() => onAnswer(byMode(mode as RollMode))}>
              {words}
            </Button>
          ))}
        <Button
          variant={byRoll ? "outline" : "primary"}
          disabled={busy}
          onClick={() => setTyping(true)}
        >
          {byMode ? "Total" : "Type the total"}
        </Button>
      </div>
      {isTyping && (
        <Keypad
          title={`${title}: your total`}
          confirmLabel="Use this total"
          min={-HIGHEST_TOTAL}
          max={HIGHEST_TOTAL}
          onConfirm={(total) => onAnswer(byTotal(total))}
          onClose={() => setTyping(false)}
        />
      )}
    </section>
  );
}
