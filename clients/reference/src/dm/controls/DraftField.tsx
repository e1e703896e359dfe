import {
  useId,
  useRef,
  useState,
  type ChangeEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";

import type { Command } from "../../../connection";
import { Rejection } from "../../components/Rejection";
import { useRefusableCommand } from "./useRefusableCommand";

interface DraftFieldProps {
  label: string;
  value: string;
  /** The command that saves this text, or the words for why it can't be saved. */
  toCommand: (text: string) => Command | string;
  kind?: "line" | "number" | "prose";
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
    if (await send(command)) setDraft((latest) => (latest === draft ? undefined : latest));
    saving.current = undefined;
  }

  function handleLineKey({ key, nativeEvent }: KeyboardEvent): void {
    if (nativeEvent.isComposing) return;
    if (key === "Enter") void save();
    if (key !== "Escape") return;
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
    onChange: (event: ChangeEvent<{ value: string }>) => setDraft(event.target.value),
  };

  return (
    <>
      <div className="min-w-0">
        <label htmlFor={id} className="mb-1 block truncate text-sm text-muted">
          {label}
        </label>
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
