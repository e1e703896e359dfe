import { useState, type FormEvent, type ReactNode } from "react";

import type { Command } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { COMPACT_FIELD } from "../../controls/forms/CompactSelect";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";

export type Typed = "d20" | "total";

interface RollAnswerFormProps {
  typed: Typed | "die";
  /** With no number, the server rolls. */
  toCommand: (typed?: number) => Command;
  /** Set where the server has nothing to roll with. */
  mustType?: boolean;
  sender: RefusableSender;
}

/** An answered question goes, and the DM can type the whole table's rolls without the mouse. */
function sameControlOfNextQuestion(form: HTMLElement): HTMLElement | null | undefined {
  const control = form.querySelector(":focus")?.tagName;
  const forms = [...(form.closest("section")?.querySelectorAll<HTMLElement>("form") ?? [])];
  const next = forms[forms.indexOf(form) + 1];
  return control ? next?.querySelector<HTMLElement>(control) : undefined;
}

export function RollAnswerForm({
  typed,
  toCommand,
  mustType,
  sender,
}: RollAnswerFormProps): ReactNode {
  const [text, setText] = useState("");
  const isTyped = text.trim() !== "";

  async function submit(event: FormEvent<HTMLElement>): Promise<void> {
    event.preventDefault();
    if (sender.busy || (mustType && !isTyped)) return;
    const value = parseWholeNumber(text);
    if (isTyped && value === undefined) return sender.refuse(notAWholeNumber(`The ${typed}`, text));
    const next = sameControlOfNextQuestion(event.currentTarget);
    if (!(await sender.send(toCommand(value), `The ${typed}`))) return;
    setText("");
    if (document.activeElement === document.body) next?.focus();
  }

  return (
    <form className="flex gap-1" onSubmit={submit}>
      <input
        autoComplete="off"
        // A total can be negative, and an iPhone's number pad has no minus.
        inputMode={typed === "total" ? "text" : "numeric"}
        aria-label={`The ${typed} rolled at the table`}
        placeholder={typed}
        value={text}
        className={`${COMPACT_FIELD} w-14 px-1 text-center tabular-nums`}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" size="small" className="w-14">
        {isTyped || mustType ? "Enter" : "Roll"}
      </Button>
    </form>
  );
}
