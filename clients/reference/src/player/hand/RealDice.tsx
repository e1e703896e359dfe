import { useRef, useState, type ReactNode } from "react";

import type { DamagePart, DamageType } from "../../../connection";
import { DieKeypad } from "../../controls/character/rolls/DieKeypad";
import { Button } from "../../controls/forms/Button";
import { Keypad } from "../../controls/forms/Keypad";

const HIGHEST_DAMAGE = 999;

export interface DieToType {
  /** What is spent is no die, and is asked for with or without real dice. */
  kind: "d20" | "damage" | "amount" | "spent";
  label: string;
  type?: DamageType;
  /** The most that can be spent. */
  most?: number;
}

export interface Typed {
  rolls?: number[];
  damage?: DamagePart[];
  /** Healing or its like. */
  amount?: number;
}

interface RealDiceProps {
  dice: DieToType[];
  onDone: (typed: Typed) => void;
  onClose: () => void;
}

/** Asks for each figure in turn. Closing a keypad sends nothing. */
export function RealDice({ dice, onDone, onClose }: RealDiceProps): ReactNode {
  const [{ step, typed }, setProgress] = useState<{ step: number; typed: Typed }>({
    step: 0,
    typed: {},
  });
  // A keypad closes itself once it has confirmed.
  const answeredStep = useRef(-1);
  const { kind, label, type, most = HIGHEST_DAMAGE } = dice[step]!;

  function goOn(next: Typed): void {
    answeredStep.current = step;
    if (step + 1 < dice.length) setProgress({ step: step + 1, typed: next });
    else onDone(next);
  }

  function close(): void {
    if (answeredStep.current !== step) onClose();
  }

  if (kind === "d20") {
    const addFace = (face: number): void =>
      goOn({ ...typed, rolls: [...(typed.rolls ?? []), face] });
    return <DieKeypad key={step} label={label} sides={20} onFace={addFace} onClose={close} />;
  }
  if (kind === "spent") {
    return (
      <Keypad
        key={step}
        title={label}
        confirmLabel="Spend it"
        min={1}
        max={most}
        onConfirm={(amount) => goOn({ ...typed, amount })}
        onClose={close}
      />
    );
  }
  const isDamage = kind === "damage";
  const what = isDamage ? `${label}: ${type ? `${type} ` : ""}damage` : label;
  const withFigure = (amount: number): Typed =>
    isDamage
      ? { ...typed, damage: [...(typed.damage ?? []), { amount, type }] }
      : { ...typed, amount };
  return (
    <Keypad
      key={step}
      title={`${what} in all, with your bonus`}
      confirmLabel={`Use this ${kind}`}
      min={0}
      max={HIGHEST_DAMAGE}
      onConfirm={(amount) => goOn(withFigure(amount))}
      onClose={close}
    >
      {(!typed.damage || !isDamage) && (
        <Button size="large" onClick={() => onDone(typed)}>
          Roll it for me
        </Button>
      )}
    </Keypad>
  );
}
