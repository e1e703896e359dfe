import { History } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";

import type { Audience, Frame } from "../../../connection";
import { PastRow } from "./PastRow";

const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

const WORDS: Record<Audience, { heading: string; silence: string }> = {
  dm: { heading: "The past, as you saw it", silence: "This step has no line in the log." },
  players: { heading: "The past, as players saw it", silence: "Players were told nothing." },
};

export function PastTable({ frame, audience }: { frame: Frame; audience: Audience }): ReactNode {
  const { at, view, log } = frame;
  const { order, activeId, round } = view;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 bg-bloodied/10 px-3 py-2 text-sm">
        <History aria-hidden className="size-4 text-bloodied" />
        <h3 className="flex-1 font-semibold whitespace-nowrap text-bloodied">
          {WORDS[audience].heading}
        </h3>
        <p className="text-muted tabular-nums">
          <span className="text-ink">{round > 0 ? `Round ${round}` : "Not in combat"}</span> ·{" "}
          {dayAndTime.format(at)}
        </p>
      </div>
      <div className="flex min-h-0 flex-1 max-xl:flex-col">
        <ol
          ref={list}
          aria-label="Order at that moment"
          tabIndex={0}
          className="relative min-h-0 flex-1 overflow-y-auto p-1.5 -outline-offset-2!"
        >
          {order.map((id) => (
            <PastRow key={id} id={id} view={view} />
          ))}
        </ol>
        <div
          role="status"
          aria-label="What happened"
          tabIndex={0}
          className="shrink-0 overflow-y-auto px-4 py-2 text-sm leading-6 wrap-anywhere
            -outline-offset-2! max-xl:h-16 max-xl:border-t xl:w-72 xl:space-y-1 xl:border-l"
        >
          {log.length === 0 && <p className="text-muted">{WORDS[audience].silence}</p>}
          {log.map(({ text }, index) => (
            <p key={index}>{text}</p>
          ))}
        </div>
      </div>
    </>
  );
}
