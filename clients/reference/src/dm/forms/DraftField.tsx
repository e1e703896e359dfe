import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from "react";

import type { Command } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { FieldLabel } from "./FieldLabel";

interface DraftFieldProps {
  label: string;
  value: string;
  /** The command that saves this text, or the words for why it can't be saved. */
  toCommand: (text: string) => Command | string;
  kind?: "line" | "number";
  placeholder?: string;
  disabled?: boolean;
}

/**
 * Shows the table's value until someone types, and from then their draft, which others' changes
 * leave alone. It saves on Enter or on leaving, and keeps a draft that was refused.
 */
export function DraftField(props: DraftFieldProps): ReactNode {
  const { label, value, toCommand, kind = "line", placeholder, disabled } = props;
  const id = useId();
  const [draft, setDraft] = useState<string>();
  const saving = useRef<string>(undefined);
  const { send, refuse, rejection, dismiss } = useRefusableCommand();

  async function save(): Promise<void> {
    if (draft === undefined || draft === saving.current) return;
    const command = toCommand(draft);
    if (typeof command === "string") return refuse(command);
    saving.current = draft;
    const isSaved = await send(command, label);
    saving.current = undefined;
    if (!isSaved) return;
    setDraft((latest) => (latest === draft ? undefined : latest));
  }

  function handleLineKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter") void save();
    // With nothing to take back, Escape goes on to close the panel.
    if (event.key !== "Escape" || draft === undefined || draft === saving.current) return;
    event.preventDefault();
    setDraft(undefined);
    dismiss();
  }

  return (
    <>
      <div className="min-w-0">
        <FieldLabel htmlFor={id}>{label}</FieldLabel>
        <input
          id={id}
          placeholder={placeholder}
          disabled={disabled}
          value={draft ?? value}
          aria-invalid={rejection !== undefined}
          autoComplete="off"
          inputMode={kind === "number" ? "numeric" : "text"}
          className="field block w-full disabled:opacity-40 aria-invalid:border-danger"
          onBlur={save}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={handleLineKey}
        />
      </div>
      <Rejection message={rejection} className="order-last col-span-full" />
    </>
  );
}
