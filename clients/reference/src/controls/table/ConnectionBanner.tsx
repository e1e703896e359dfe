import { SaveOff, WifiOff } from "lucide-react";
import type { ReactNode } from "react";

import { inWords } from "../rejections/inWords";
import { Rejection } from "../rejections/Rejection";
import { useStrayRejection } from "../rejections/strayRejections";
import { useTableState, useUnansweredCount } from "./useTable";

const FLOATING = "pointer-events-none fixed inset-x-2 top-2 z-50 flex flex-col items-center gap-2";

const NOT_SAVING = "Not saving. Play is paused until the server's storage is back.";

function lostWords(busyReason?: string): string {
  return `${busyReason ? inWords(busyReason) : "Connection lost."} Reconnecting…`;
}

function waitingWords(count: number): string {
  if (count === 0) return "";
  return count === 1 ? " 1 change is waiting." : ` ${count} changes are waiting.`;
}

function Trouble(): ReactNode {
  const isLost = useTableState((state) => state.status === "reconnecting");
  const busyReason = useTableState((state) => state.busyReason);
  const isSaving = useTableState((state) => state.saving);
  const waitingCount = useUnansweredCount();
  if (!isLost && isSaving) return null;
  const Icon = isLost ? WifiOff : SaveOff;
  return (
    <p
      className="flex animate-appear items-center gap-[0.6em] rounded-2xl bg-bloodied px-[1em] py-2
        font-semibold text-page shadow-lg"
    >
      <Icon aria-hidden className="size-[1.15em] shrink-0" />
      {isLost ? lostWords(busyReason) : NOT_SAVING}
      {waitingWords(waitingCount)}
    </p>
  );
}

/** Floats over the top of the page, so nothing moves when the connection drops. */
export function ConnectionBanner({ className = "text-sm" }: { className?: string }): ReactNode {
  const [strayRejection, dismiss] = useStrayRejection();
  return (
    <div className={FLOATING}>
      <div role="status" className={className}>
        <Trouble />
      </div>
      <Rejection message={strayRejection} onDismiss={dismiss} className="pointer-events-auto" />
    </div>
  );
}

/** A modal dialog dims and silences the page's banner, so it draws this over it. */
export function BannerAboveDialog(): ReactNode {
  return (
    <div aria-live="assertive" className={`text-sm ${FLOATING}`}>
      <Trouble />
    </div>
  );
}
