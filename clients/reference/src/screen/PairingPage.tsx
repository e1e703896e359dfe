import type { ReactNode } from "react";

import { Emblem } from "../controls/page/Emblem";
import { usePageTitle } from "../controls/page/usePageTitle";
import { Rejection } from "../controls/rejections/Rejection";
import { usePairing } from "./usePairing";

function expiry(secondsLeft: number): string {
  const minutes = Math.ceil(secondsLeft / 60);
  return `A new code comes in ${minutes > 1 ? `${minutes} minutes` : "a minute"}.`;
}

export default function PairingPage(): ReactNode {
  usePageTitle("Pair this screen");
  const { code, secondsLeft, trouble } = usePairing();
  return (
    <main
      className="flex min-h-dvh flex-col items-center justify-center gap-[1em] p-6 text-center
        text-[length:max(1rem,2vw)]"
    >
      <Emblem className="size-[3em]" />
      <h1 className="font-display text-[1.75em]">Pair this screen</h1>
      <output
        aria-label="Pairing code"
        className="card min-h-[1.5em] min-w-[5em] px-[0.4em] font-mono text-[length:12vw] font-bold
          tracking-widest text-accent"
      >
        {code}
      </output>
      <p>On the DM's tracker, open Share and type in this code.</p>
      {secondsLeft !== undefined && (
        <p className="text-[0.8em] text-muted">{expiry(secondsLeft)}</p>
      )}
      <Rejection message={trouble} />
    </main>
  );
}
