// Scenes that between them send every command with every field. Each starts at a new table.
import { ACTION_SCENES } from "./actionScenes";
import { AMENDMENT_SCENES } from "./amendmentScenes";
import { CHARACTER_SCENES } from "./characterScenes";
import { FIRST_SCENES } from "./firstScenes";
import type { RecordedTable } from "./RecordedTable";
import { SPELL_SCENES } from "./spellScenes";
import { STAGE_SCENES } from "./stageScenes";
import { TURN_SCENES } from "./turnScenes";

/** A released scene is never recorded again, so a new command goes in a scene with a new name. */
export const SCENES: Record<string, (table: RecordedTable) => Promise<void>> = {
  ...FIRST_SCENES,
  ...ACTION_SCENES,
  ...SPELL_SCENES,
  ...CHARACTER_SCENES,
  ...STAGE_SCENES,
  ...TURN_SCENES,
  ...AMENDMENT_SCENES,
};
