import { useState, type ReactNode } from "react";

import { Button, type ButtonProps } from "../forms/Button";
import { BuilderDialog } from "./BuilderDialog";

/** Opens the builder for a party member, or without one for a new character. */
export function BuilderButton(props: ButtonProps & { combatantId?: string }): ReactNode {
  const { combatantId, ...button } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && <BuilderDialog combatantId={combatantId} onClose={() => setOpen(false)} />}
    </>
  );
}
