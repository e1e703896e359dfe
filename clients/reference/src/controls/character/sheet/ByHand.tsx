import { Pencil } from "lucide-react";
import type { ReactNode } from "react";

import type { FigureKey, Sheet } from "../../../../connection";

const WORDS = "set by hand";

export function HandMark(): ReactNode {
  return (
    <span role="img" aria-label={WORDS} title={WORDS} className="ml-0.5 inline-block">
      <Pencil aria-hidden className="size-2.5 text-bloodied" strokeWidth={3} />
    </span>
  );
}

/** Marks a figure that was given or adjusted by hand. Without `of`, any of its kind counts. */
export function ByHand({ sheet, figure, of }: FigureKey & { sheet: Sheet }): ReactNode {
  const isByHand = sheet.fifthEdition?.byHand.some(
    (each) => each.figure === figure && (!each.of || !of || each.of === of),
  );
  return isByHand && <HandMark />;
}
