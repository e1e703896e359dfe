import type { ReactNode } from "react";

import { Keypad } from "../../forms/Keypad";

interface DieKeypadProps {
  label: string;
  sides: number;
  onFace: (face: number) => void;
  onClose: () => void;
}

/** Asks what a real die showed. The server adds the modifier. */
export function DieKeypad({ label, sides, onFace, onClose }: DieKeypadProps): ReactNode {
  return (
    <Keypad
      title={`${label}: what does the die show?`}
      confirmLabel="Use this roll"
      min={1}
      max={sides}
      onConfirm={onFace}
      onClose={onClose}
    />
  );
}
