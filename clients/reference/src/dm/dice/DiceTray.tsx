import { useRef, useState, type ReactNode } from "react";

import type { SeenEvent } from "../../../connection";
import { useTableEvents, useView } from "../../controls/table/useTable";
import { RollCard } from "./RollCard";
import { cardsAfter, type TrayCard } from "./trayCards";

/** The latest rolls, anyone's, with the damage that still waits for a target. */
export function DiceTray(): ReactNode {
  const [cards, setCards] = useState<TrayCard[]>([]);
  const heard = useRef<SeenEvent[]>([]);
  // An event is heard before the tray is drawn again, so this is still the view before it.
  const before = useView((view) => view);

  // One command's events arrive one by one, without a pause.
  useTableEvents((event) => {
    if (heard.current.push(event) > 1) return;
    queueMicrotask(() => {
      const events = heard.current.splice(0);
      setCards((earlier) => cardsAfter(earlier, events, before));
    });
  });

  const setHoldsDamage = (id: number, holdsDamage: boolean): void =>
    setCards((all) => all.map((card) => (card.id === id ? { ...card, holdsDamage } : card)));

  return (
    <div role="group" aria-label="Rolls" aria-live="polite">
      {cards.map((card) => (
        <RollCard
          key={card.id}
          card={card}
          onHoldDamage={(holds) => setHoldsDamage(card.id, holds)}
          onDismiss={() => setCards((all) => all.filter(({ id }) => id !== card.id))}
        />
      ))}
    </div>
  );
}
