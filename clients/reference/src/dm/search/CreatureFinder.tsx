import { useState, type ReactNode } from "react";

import type { Creature } from "../../../connection";
import { Button } from "../../controls/forms/Button";
import { COMPACT_FIELD } from "../../controls/forms/CompactSelect";
import { Rejection } from "../../controls/rejections/Rejection";
import { useCreatureSearch } from "./useCreatureSearch";

const MOST_SHOWN = 5;

interface CreatureFinderProps {
  label: string;
  onChoose: (creature: Creature) => void;
}

/** Finds one creature of the bestiary or the library by name. Enter takes the best match. */
export function CreatureFinder({ label, onChoose }: CreatureFinderProps): ReactNode {
  const [typed, setTyped] = useState("");
  const { text, creatures, failure } = useCreatureSearch(typed.trim());
  const isCurrent = text === typed.trim();

  function choose(creature: Creature): void {
    onChoose(creature);
    setTyped("");
  }

  return (
    <>
      <input
        autoComplete="off"
        aria-label={label}
        placeholder={label}
        value={typed}
        className={`${COMPACT_FIELD} w-40 px-2 pointer-fine:text-sm`}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          if (isCurrent && creatures[0]) choose(creatures[0]);
        }}
      />
      {creatures.slice(0, MOST_SHOWN).map((creature) => (
        <Button key={creature.id} size="small" onClick={() => choose(creature)}>
          {creature.name}
        </Button>
      ))}
      {text && creatures.length === 0 && <span className="text-muted">No creature matches.</span>}
      <Rejection message={failure} className="w-full" />
    </>
  );
}
