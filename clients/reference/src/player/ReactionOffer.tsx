import { Zap } from "lucide-react";
import type { ReactNode } from "react";

import type { Command } from "../../connection";
import { Button } from "../controls/forms/Button";

/** A reaction that would change what is happening, and the command for each answer. */
export interface Offer {
  key: string;
  title: string;
  detail: string;
  byUse(use: boolean): Command;
}

interface ReactionOfferProps {
  offer: Offer;
  busy: boolean;
  onAnswer: (command: Command) => void;
}

export function ReactionOffer({ offer, busy, onAnswer }: ReactionOfferProps): ReactNode {
  const { title, detail, byUse } = offer;
  return (
    <section
      aria-label="You can react"
      className="animate-appear space-y-2 rounded-2xl border-2 border-bloodied bg-raised p-3
        shadow-[0_0_2.5rem_1rem] shadow-black/80"
    >
      <div role="alert" className="flex items-center gap-3 px-1">
        <Zap aria-hidden className="size-7 shrink-0 text-bloodied" />
        <div className="min-w-0 flex-1">
          <h2 className="text-2xl font-bold wrap-anywhere text-bloodied">{title}</h2>
          <p className="text-sm wrap-anywhere">{detail}</p>
        </div>
      </div>
      <div className="flex gap-2 *:flex-1">
        <Button
          variant="primary"
          size="large"
          disabled={busy}
          onClick={() => onAnswer(byUse(true))}
        >
          Use it
        </Button>
        <Button size="large" disabled={busy} onClick={() => onAnswer(byUse(false))}>
          Not now
        </Button>
      </div>
    </section>
  );
}
