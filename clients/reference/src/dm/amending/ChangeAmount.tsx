import type { ReactNode } from "react";

import type { PastChange } from "../../../connection";

/** What a command dealt or healed, struck through where an amendment stands. */
export function ChangeAmount({ change }: { change: PastChange }): ReactNode {
  const { amount, amendedTo = amount, kind } = change;
  return (
    <span className="shrink-0 tabular-nums">
      {amendedTo !== amount && (
        <>
          <s className="text-muted">{amount}</s> <span className="sr-only">amended to </span>
        </>
      )}
      <span className={`font-semibold ${amendedTo === amount ? "" : "text-bloodied"}`}>
        {amendedTo}
      </span>{" "}
      <span className="text-muted">{kind}</span>
    </span>
  );
}
