import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";

import type { PastChange, PastCommand } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import { Rejection } from "../../controls/rejections/Rejection";
import { CombatantSelect } from "../forms/CombatantSelect";
import { TextField } from "../forms/TextField";
import { PreviewPane } from "./PreviewPane";
import { usePreviewedCommand } from "./usePreviewedCommand";

const COMMANDS = { damage: "AmendDamage", healing: "AmendHealing" } as const;

function quickAmounts({ amount, amendedTo = amount }: PastChange): Record<string, number> {
  return {
    Half: Math.floor(amendedTo / 2),
    Double: amendedTo * 2,
    "Strike out": 0,
    ...(amendedTo !== amount && { "As it was": amount }),
  };
}

interface AmendFormProps {
  position: number;
  change: PastChange;
  onClose: () => void;
}

export function AmendForm({ position, change, onClose }: AmendFormProps): ReactNode {
  const { combatantId, kind, name } = change;
  const [text, setText] = useState(`${change.amendedTo ?? change.amount}`);
  const [toId, setToId] = useState("");
  const amount = parseWholeNumber(text);
  const command = useMemo((): PastCommand | undefined => {
    if (amount === undefined) return undefined;
    return { type: COMMANDS[kind], position, combatantId, amount, toId: toId || undefined };
  }, [kind, position, combatantId, amount, toId]);
  const { preview, isCurrent, refusal, confirm, refuse, dismiss } = usePreviewedCommand(command);

  const amountBox = useRef<HTMLInputElement>(null);
  const confirmButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    amountBox.current?.focus();
    amountBox.current?.select();
  }, []);

  function type(typed: string): void {
    dismiss();
    setText(typed);
  }

  // Enter then confirms, and a tablet's keyboard gets out of the preview's way.
  function pick(quick: number): void {
    type(`${quick}`);
    confirmButton.current?.focus();
  }

  function moveTo(id: string): void {
    dismiss();
    setToId(id);
  }

  // A browser would open the list again.
  function confirmFromList(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    confirmButton.current?.click();
  }

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!command) refuse(text.trim() ? notAWholeNumber("Amount", text) : "Amount needs a number.");
    else if (await confirm()) onClose();
  }

  return (
    <form className="space-y-4" onSubmit={submit} onKeyDown={confirmFromList}>
      <div className="flex flex-wrap items-end gap-2">
        <div className="w-24">
          <TextField
            ref={amountBox}
            label="Amount"
            inputMode="numeric"
            value={text}
            onChange={type}
          />
        </div>
        {Object.entries(quickAmounts(change)).map(([words, quick]) => (
          <Button key={words} className="px-3!" onClick={() => pick(quick)}>
            {words}
          </Button>
        ))}
        <div className="min-w-40 flex-1 sm:pl-3">
          <CombatantSelect
            label="Move to"
            nobody={`Stays with ${name}`}
            except={combatantId}
            value={toId}
            onChange={moveTo}
          />
        </div>
      </div>
      <PreviewPane preview={preview} isCurrent={isCurrent} />
      <Rejection message={refusal} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="min-w-48 flex-1 text-sm text-muted">
          Later moves and dice stand. One Undo takes it back.
        </p>
        <Button onClick={onClose}>Cancel</Button>
        <Button ref={confirmButton} type="submit" variant="primary">
          Amend
        </Button>
      </div>
    </form>
  );
}
