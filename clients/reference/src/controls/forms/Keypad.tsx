import { Delete } from "lucide-react";
import { useState, type FormEvent, type ReactNode } from "react";

import { Dialog } from "../page/Dialog";
import { REPEATS } from "../presses/controls";
import { Button, type ButtonProps } from "./Button";

const KEY = "flex h-14 items-center justify-center rounded-xl bg-raised text-2xl active:bg-line";

interface KeypadProps {
  title: string;
  confirmLabel: string;
  variant?: ButtonProps["variant"];
  /** Below zero, the keypad gets a minus key. */
  min: number;
  max: number;
  onConfirm: (value: number) => void;
  onClose: () => void;
  /** Choices that go with the number, shown above the keys. */
  options?: ReactNode;
  /** Another way to answer, shown beside the confirming button. */
  children?: ReactNode;
}

/**
 * Asks for a whole number within a thumb's reach. A phone's own number keyboard may have no minus
 * key, and covers the button that confirms.
 */
export function Keypad(props: KeypadProps): ReactNode {
  const { title, confirmLabel, variant = "primary", min, max, onConfirm, onClose } = props;
  const [text, setText] = useState("");
  const value = Number(text);
  const isValid = /^-?\d+$/.test(text) && value >= min && value <= max;
  const isWrong = !isValid && text !== "" && text !== "-";

  function confirm(event: FormEvent): void {
    event.preventDefault();
    if (!isValid) return;
    onConfirm(value);
    onClose();
  }

  const flipSign = (): void => setText(text.startsWith("-") ? text.slice(1) : `-${text}`);
  const digitKey = (digit: string): ReactNode => (
    <button key={digit} type="button" className={KEY} onClick={() => setText(text + digit)}>
      {digit}
    </button>
  );

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={confirm} className="space-y-2">
        <input
          data-autofocus
          inputMode="none"
          autoComplete="off"
          aria-label={title}
          aria-invalid={isWrong}
          value={text}
          onChange={(event) => setText(event.target.value.trim())}
          className="field h-16 w-full rounded-xl text-center text-4xl font-bold tabular-nums"
        />
        <p role="status" className="min-h-5 text-center text-sm text-danger">
          {isWrong && `Enter a whole number from ${min} to ${max}.`}
        </p>
        {props.options}
        <div className="grid grid-cols-3 gap-2" {...REPEATS}>
          {[..."123456789"].map(digitKey)}
          {min < 0 ? (
            <button type="button" aria-label="Change sign" className={KEY} onClick={flipSign}>
              ±
            </button>
          ) : (
            <span />
          )}
          {digitKey("0")}
          <button
            type="button"
            aria-label="Erase a digit"
            className={KEY}
            onClick={() => setText(text.slice(0, -1))}
          >
            <Delete aria-hidden />
          </button>
        </div>
        <div className="flex gap-2 pt-2">
          {props.children}
          <Button
            type="submit"
            size="large"
            variant={variant}
            disabled={!isValid}
            className="flex-1"
          >
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
