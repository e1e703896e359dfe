import type { ReactNode } from "react";

import type { RunStory } from "../../../connection";
import { endingWords, inRoundsAndTurns } from "./rehearsalWords";

/** One run to read, by round and turn. `about` says how it was chosen. */
export function Story({ story, about }: { story: RunStory; about: string }): ReactNode {
  return (
    <div className="space-y-3 text-sm wrap-anywhere">
      <p>
        <span className="font-semibold">{endingWords(story)}</span>{" "}
        <span className="text-muted">{about}</span>
      </p>
      {inRoundsAndTurns(story.lines).map(({ round, turns }, place) => (
        <div key={place}>
          <h4 className="eyebrow pb-1">{round === 0 ? "Before the fight" : `Round ${round}`}</h4>
          <ol>
            {turns.map(({ heading, lines }, index) => (
              <li key={index} className="grid gap-x-3 border-t py-1.5 @lg:grid-cols-[11rem_1fr]">
                <p className="font-semibold">{heading}</p>
                <div className="text-muted">
                  {lines.map((line, number) => (
                    <p key={number}>{line}</p>
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
