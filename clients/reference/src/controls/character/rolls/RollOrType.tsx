import { Dices, type LucideIcon } from "lucide-react";
import { useState, type ReactNode } from "react";

import { Button, type ButtonProps } from "../../forms/Button";
import { DieKeypad } from "./DieKeypad";

interface RollOrTypeProps extends Pick<ButtonProps, "variant" | "size" | "disabled" | "children"> {
  /** What the roll is for. */
  label: string;
  /** Absent where no die is rolled after all. */
  sides?: number;
  icon?: LucideIcon;
  /** With the face of a real die, or with none for the server to roll. */
  onRoll: (face?: number) => void;
}

export function RollOrType({ label, sides, onRoll, ...button }: RollOrTypeProps): ReactNode {
  const [isTyping, setTyping] = useState(false);
  return (
    <div className="flex gap-2">
      <Button icon={Dices} className="flex-1" onClick={() => onRoll()} {...button} />
      {sides !== undefined && (
        <Button
          aria-label={`Real die for ${label}`}
          size={button.size}
          disabled={button.disabled}
          onClick={() => setTyping(true)}
        >
          Real die
        </Button>
      )}
      {isTyping && sides !== undefined && (
        <DieKeypad label={label} sides={sides} onFace={onRoll} onClose={() => setTyping(false)} />
      )}
    </div>
  );
}
