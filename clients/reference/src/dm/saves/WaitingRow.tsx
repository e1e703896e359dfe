import { Smartphone } from "lucide-react";
import type { ReactNode } from "react";

import type { CombatantView } from "../../../connection";
import { Rejection } from "../../controls/rejections/Rejection";
import type { RefusableSender } from "../../controls/table/useRefusableCommand";

interface WaitingRowProps {
  combatant: CombatantView;
  /** What is asked, for screen readers. */
  about: string;
  question: ReactNode;
  sender: RefusableSender;
  /** The ways to answer. */
  children: ReactNode;
}

export function WaitingRow(props: WaitingRowProps): ReactNode {
  const { combatant, about, question, sender, children } = props;
  return (
    <div role="group" aria-label={`${combatant.name}: ${about}`} className="py-0.5">
      <div className="flex flex-wrap items-center justify-end gap-x-2 gap-y-1">
        <p className="min-w-0 flex-1 basis-40 text-sm wrap-anywhere">
          <span className="font-semibold">{combatant.name}</span>
          {combatant.seatId && (
            <Smartphone
              role="img"
              aria-label="asked on their phone"
              className="ml-1 inline size-3.5 text-accent"
            />
          )}{" "}
          <span className="text-muted">{question}</span>
        </p>
        <div
          className="flex flex-wrap items-center justify-end gap-1
            [&_button]:pointer-coarse:min-h-10"
        >
          {children}
        </div>
      </div>
      <Rejection message={sender.rejection} onDismiss={sender.dismiss} className="my-1" />
    </div>
  );
}
