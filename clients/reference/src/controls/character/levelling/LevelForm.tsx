import { ChevronsUp } from "lucide-react";
import type { ReactNode } from "react";

import type { Answer, LevelSummary } from "../../../../connection";
import { useDraft } from "../../drafts/useDraft";
import { Button } from "../../forms/Button";
import { Checkbox } from "../../forms/Checkbox";
import { Rejection } from "../../rejections/Rejection";
import { useCommand } from "../../table/useCommand";
import { asAnswered, isOfSpells, stillToChoose, withAnswer } from "../choices/answers";
import { ChoiceFold } from "../choices/ChoiceFold";
import { Chip } from "../Chip";
import { Fold } from "../fields/Fold";
import { Footer } from "../fields/Footer";
import type { HeldCharacter } from "../heldCharacter";
import { RollOrType } from "../rolls/RollOrType";
import { LevelChanges } from "./LevelChanges";
import { useLevelPreview } from "./useLevelPreview";

export interface LevelFormProps extends HeldCharacter {
  /** With the summary, where it has news that the preview lacked. */
  onTaken: (summary?: LevelSummary) => void;
}

interface LevelDraft {
  classId?: string;
  answers: Answer[];
  rollsHitPoints?: boolean;
  leavesOpen?: boolean;
}

/** A 5e character's next level: what it changes, and only the choices that it adds. */
export function LevelForm({ combatantId, held, onTaken }: LevelFormProps): ReactNode {
  const { character } = held;
  const level = character.level + 1;
  const isMulticlass = (character.classes?.length ?? 1) > 1;
  const keptAs = `level:${combatantId}:${level}`;
  const [draft, setDraft, keeper] = useDraft<LevelDraft>(keptAs, { answers: [] });
  const { classId, answers, rollsHitPoints = false, leavesOpen = false } = draft;
  const change = (part: Partial<LevelDraft>): void => setDraft((now) => ({ ...now, ...part }));
  const { preview, sides, failure, isCurrent } = useLevelPreview(
    character,
    classId,
    answers,
    (stray) => change({ answers: answers.filter((each) => each !== stray) }),
  );
  const { ask, busy, rejection } = useCommand();
  if (!preview && !failure) return <p className="text-muted">Loading…</p>;
  if (!preview) {
    return (
      <div className="space-y-3">
        <Rejection message={failure} />
        {classId && <Button onClick={keeper.discard}>Start over</Button>}
      </div>
    );
  }

  const choices = preview.choices.map((choice) => asAnswered(choice, answers));
  const hasOpen = choices.some((choice) => stillToChoose(choice) > 0 && choice.suggested.length);
  const advanced = preview.classes.find(({ id }) => id === classId) ?? preview.classes[0];

  async function take(roll?: number): Promise<void> {
    const takesSuggestions = !leavesOpen;
    const chosen = { class: classId, answers, rollsHitPoints, takesSuggestions };
    const command = { type: "LevelUp", combatantId, level, choices: chosen, roll } as const;
    const result = await ask(keeper.sendingAs(command));
    if (!result) return;
    keeper.discard();
    const isNews = rollsHitPoints || !isCurrent || (hasOpen && takesSuggestions);
    onTaken(isNews ? result.levelUp : undefined);
  }

  return (
    <div className="space-y-3 **:scroll-mb-36">
      <div className="*:first:border-t-0">
        <Fold title="Class" digest={advanced?.name} startsOpen={isMulticlass}>
          <div role="group" aria-label="Class to advance" className="flex flex-wrap gap-1.5">
            {preview.classes.map(({ id, name }) => (
              <Chip
                key={id}
                isOn={id === (classId ?? advanced?.id)}
                onPress={() => {
                  if (id !== advanced?.id) change({ classId: id, answers: [] });
                }}
              >
                {name}
              </Chip>
            ))}
          </div>
          {advanced?.text && <p className="text-sm text-bloodied">{advanced.text}</p>}
        </Fold>
        {choices.map((choice) => (
          <ChoiceFold
            key={`${classId}:${choice.id}`}
            isStrict
            choice={choice}
            startsOpen={!isOfSpells(choice)}
            onAnswer={(answer) => change({ answers: withAnswer(answers, answer) })}
          />
        ))}
      </div>
      <LevelChanges summary={preview.summary} />
      <Checkbox
        label="Roll for hit points instead"
        checked={rollsHitPoints}
        onChange={(isOn) => change({ rollsHitPoints: isOn })}
      />
      <Footer label="Take the level">
        <Rejection message={rejection ?? failure} className="w-full" />
        {hasOpen && (
          <Checkbox
            label="Use the suggestions for what I leave open"
            checked={!leavesOpen}
            onChange={(isOn) => change({ leavesOpen: !isOn })}
          />
        )}
        <div className="w-full">
          <RollOrType
            label="Hit points"
            sides={rollsHitPoints ? sides : undefined}
            variant="primary"
            size="large"
            icon={ChevronsUp}
            disabled={busy}
            onRoll={(roll) => void take(roll)}
          >
            Take level {level}
          </RollOrType>
        </div>
      </Footer>
    </div>
  );
}
