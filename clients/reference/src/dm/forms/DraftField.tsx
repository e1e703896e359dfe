import {
  useId,
  useRef,
  useState,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";

import type { Command } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import { useRefusableCommand } from "../../controls/table/useRefusableCommand";
import { FieldLabel } from "./FieldLabel";

interface DraftFieldProps {
  label: string;
  value: string;
  /** The command that saves this text, or the words for why it can't be saved. */
  toCommand: (text: string) => Command | string;
  kind?: "line" | "number" | "prose";
  placeholder?: string;
  disabled?: boolean;
  /** Under this name an unsaved draft outlasts the field, for text too long to type again. */
  keptAs?: string;
}

const keptDrafts = new Map<string | undefined, string>();

/**
 * Shows the table's value until someone types, and from then their draft, which others' changes
 * leave alone. It saves on Enter or on leaving, and keeps a draft that was refused.
 */
export function DraftField(props: DraftFieldProps): ReactNode {
  const { label, value, toCommand, kind = "line", placeholder, disabled, keptAs } = props;
  const id = useId();
  const [draft, setDraft] = useState(keptDrafts.get(keptAs));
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
    if (keptDrafts.get(keptAs) === draft) keptDrafts.delete(keptAs);
    setDraft((latest) => (latest === draft ? undefined : latest));
  }

  function type({ target }: ChangeEvent<{ value: string }>): void {
    if (keptAs) keptDrafts.set(keptAs, target.value);
    setDraft(target.value);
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

  const field = {
    id,
    placeholder,
    disabled,
    value: draft ?? value,
    "aria-invalid": rejection !== undefined,
    className: "field block w-full disabled:opacity-40 aria-invalid:border-danger",
    onBlur: save,
    onChange: type,
  };

  return (
    <>
      <div className="min-w-0">
        <FieldLabel htmlFor={id}>{label}</FieldLabel>
        {kind === "prose" ? (
          <textarea {...field} rows={3} className={`${field.className} py-2`} />
        ) : (
          <input
            {...field}
            autoComplete="off"
            inputMode={kind === "number" ? "numeric" : "text"}
            onKeyDown={handleLineKey}
          />
        )}
      </div>
      <Rejection message={rejection} className="order-last col-span-full" />
    </>
  );
}
