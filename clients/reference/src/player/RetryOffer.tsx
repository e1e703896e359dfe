import { ShieldX } from "lucide-react";
import type { ReactNode } from "react";

import type { Command } from "../../connection";
import { RollOrType } from "../controls/character/rolls/RollOrType";
import { Button } from "../controls/forms/Button";
import { withMinus } from "../controls/forms/wholeNumber";

/** A failed save that something held could still turn. */
export interface Retry {
  key: string;
  title: string;
  detail: string;
  failedWith?: number;
  retries: string[];
  byRetry(name: string, face?: number): Command;
  byFailing: Command;
}

interface RetryOfferProps {
  retry: Retry;
  busy: boolean;
  onAnswer: (command: Command) => void;
}

export function RetryOffer({ retry, busy, onAnswer }: RetryOfferProps): ReactNode {
  const { title, detail, failedWith, retries, byRetry, byFailing } = retry;
  return (
    <section
      aria-label="Your save can be turned"
      className="animate-appear space-y-2 rounded-2xl border-2 border-bloodied bg-raised p-3
        shadow-[0_0_2.5rem_1rem] shadow-black/80"
    >
      <div role="alert" className="flex items-center gap-3 px-1">
        <ShieldX aria-hidden className="size-7 shrink-0 text-bloodied" />
        <div className="min-w-0 flex-1">
          <h2 className="text-2xl font-bold text-bloodied">
            {title} fails{failedWith !== undefined && ` with ${withMinus(failedWith)}`}
          </h2>
          <p className="text-sm wrap-anywhere">{detail}</p>
        </div>
      </div>
      {retries.map((name) => (
        <RollOrType
          key={name}
          label={name}
          sides={20}
          variant="primary"
          disabled={busy}
          onRoll={(face) => onAnswer(byRetry(name, face))}
        >
          Use {name}
        </RollOrType>
      ))}
      <Button className="w-full" disabled={busy} onClick={() => onAnswer(byFailing)}>
        Take the failure
      </Button>
    </section>
  );
}
