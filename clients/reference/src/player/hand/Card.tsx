import { Fragment, type ReactNode } from "react";

interface CardProps {
  name: string;
  figures: string;
  notes: (string | false | undefined)[];
  /** It can't be paid for. It still opens, to be read. */
  isDimmed?: boolean;
  onPress: () => void;
}

/** One thing that a combatant can do. */
export function Card({ name, figures, notes, isDimmed, onPress }: CardProps): ReactNode {
  const stated = notes.filter(Boolean);
  return (
    <button
      type="button"
      onClick={onPress}
      className={`min-h-16 min-w-0 rounded-xl border px-3 py-2 text-left hover:brightness-125
        ${isDimmed ? "border-dashed text-muted" : "border-accent/60 bg-accent-soft"}`}
    >
      <span className="block leading-tight font-semibold wrap-anywhere">{name} </span>
      <span className={`block text-sm tabular-nums ${isDimmed ? "" : "text-accent"}`}>
        {figures}{" "}
      </span>
      <span className="block text-xs text-muted">
        {stated.map((note, place) => (
          <Fragment key={place}>
            <span className="inline-block">
              {place < stated.length - 1 ? `${note} ·` : note}
            </span>{" "}
          </Fragment>
        ))}
      </span>
    </button>
  );
}
