import { Armchair } from "lucide-react";
import type { ReactNode } from "react";

import { Button, type ButtonProps } from "../forms/Button";
import { Rejection } from "../rejections/Rejection";
import { useCommand } from "../table/useCommand";

/** Takes a party member out of play, and keeps all that it has for its return. */
export function SitOutButton(props: ButtonProps & { combatantId: string }): ReactNode {
  const { combatantId, ...button } = props;
  const { send, rejection, dismiss } = useCommand();
  return (
    <>
      <Button
        variant="ghost"
        icon={Armchair}
        onClick={() => void send({ type: "SitOut", combatantId })}
        {...button}
      />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </>
  );
}

export function ReturnButton(props: ButtonProps & { absentId: string }): ReactNode {
  const { absentId, ...button } = props;
  const { send, rejection, dismiss } = useCommand();
  return (
    <>
      <Button onClick={() => void send({ type: "ReturnToPlay", absentId })} {...button} />
      <Rejection message={rejection} onDismiss={dismiss} className="w-full" />
    </>
  );
}
