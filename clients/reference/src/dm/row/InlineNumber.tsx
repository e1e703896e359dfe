import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";

import type { Command } from "../../../connection";
import { notAWholeNumber, parseWholeNumber } from "../../controls/forms/wholeNumber";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";
import { shortcut, type ShortcutName } from "../keyboard/shortcuts";

interface InlineNumberProps {
  /** Such as "Armor class". */
  field: string;
  owner: string;
  value: number | undefined;
  /** An emptied field gives null. */
  toCommand: (value: number | null) => Command;
  sender: RefusableSender;
  /** What a press does in place of editing. Typing a digit still edits. */
  action?: { label: string; run: () => void };
  /** Brings up a full keyboard, since an iPhone's number pad has no minus. */
  mayBeNegative?: boolean;
  shortcutName?: ShortcutName;
  /** The size, which the button and its editor share so that nothing moves. */
  boxClass: string;
  className?: string;
  children: ReactNode;
}

interface Edit {
  text: string;
  /** Until it is touched, leaving commits nothing, and so can't reverse someone else's change. */
  isTouched: boolean;
}

/** Plain text that a press turns into a field: Enter or leaving commits, and Escape cancels. */
export function InlineNumber(props: InlineNumberProps): ReactNode {
  const { field, owner, value, action, shortcutName, boxClass, className = "" } = props;
  const [edit, setEdit] = useState<Edit>();
  const button = useRef<HTMLButtonElement>(null);
  const endedByKey = useRef(false);
  const label = `${field} of ${owner}`;

  useEffect(() => {
    if (edit || !endedByKey.current) return;
    endedByKey.current = false;
    button.current?.focus();
  }, [edit]);

  function commit({ text, isTouched }: Edit): void {
    setEdit(undefined);
    if (!isTouched) return;
    const typed = text.trim() === "" ? null : parseWholeNumber(text);
    if (typed === undefined) props.sender.refuse(notAWholeNumber(field, text));
    else void props.sender.send(props.toCommand(typed), field);
  }

  function endOnKey(event: KeyboardEvent, ending: Edit): void {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    endedByKey.current = true;
    if (event.key === "Enter") commit(ending);
    else setEdit(undefined);
  }

  function startOnDigit(event: KeyboardEvent): void {
    if (!/^[\d-]$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    setEdit({ text: event.key, isTouched: true });
  }

  if (edit) {
    return (
      <input
        autoFocus
        autoComplete="off"
        inputMode={props.mayBeNegative ? "text" : "numeric"}
        aria-label={label}
        value={edit.text}
        className={`block rounded-md bg-page text-center text-base tabular-nums -outline-offset-1!
          ${boxClass}`}
        onFocus={({ target }) => {
          if (!edit.isTouched) target.select();
        }}
        onChange={({ target }) => setEdit({ text: target.value, isTouched: true })}
        onKeyDown={(event) => endOnKey(event, edit)}
        onBlur={() => {
          if (!endedByKey.current) commit(edit);
        }}
      />
    );
  }
  return (
    <button
      ref={button}
      type="button"
      aria-label={action?.label ?? `${label}: ${value ?? "not set"}`}
      className={`flex items-center rounded-md tabular-nums ${boxClass} ${className}`}
      onClick={action?.run ?? (() => setEdit({ text: `${value ?? ""}`, isTouched: false }))}
      onKeyDown={startOnDigit}
      {...(shortcutName && shortcut(shortcutName))}
    >
      {props.children}
    </button>
  );
}
