import type { ReactNode } from "react";

import { Rejection } from "../../rejections/Rejection";
import { useView } from "../../table/useTable";
import { Chip } from "../Chip";
import { DieKeypad } from "./DieKeypad";
import { RollLine } from "./RollLine";
import type { Roller, RollWay } from "./useSheetRoller";

const WAYS = {
  "5e": { advantage: "Advantage", disadvantage: "Disadvantage", typed: "Real die" },
  "basic-fantasy": { typed: "Real die" },
};

/** How the next d20 is rolled and how the last roll fell. It stays in sight as a sheet scrolls. */
export function RollBar({ roller }: { roller: Roller }): ReactNode {
  const { way, last, awaitingFace } = roller;
  const ruleset = useView((view) => view.ruleset);
  return (
    <div className="sticky top-0 z-1 -mx-4 border-b bg-surface px-4 pt-2 in-[aside]:-top-4">
      <div
        role="group"
        aria-label="How to roll"
        className="flex gap-1 whitespace-nowrap *:flex-auto *:px-1"
      >
        {Object.entries(WAYS[ruleset]).map(([each, words]) => (
          <Chip
            key={each}
            isOn={each === way}
            onPress={() => roller.setWay(each === way ? "normal" : (each as RollWay))}
          >
            {words}
          </Chip>
        ))}
      </div>
      <div role="status" aria-label="Last roll" className="flex min-h-13 items-center">
        {last ? (
          <RollLine key={last.count} {...last} />
        ) : (
          <p className="text-sm text-muted">Tap a figure to roll it.</p>
        )}
      </div>
      <Rejection message={roller.rejection} className="mb-2" />
      {awaitingFace && (
        <DieKeypad
          label={awaitingFace.label}
          sides={awaitingFace.sides}
          onFace={(roll) => roller.roll(awaitingFace.label, { ...awaitingFace.command, roll })}
          onClose={roller.stopAwaiting}
        />
      )}
    </div>
  );
}
