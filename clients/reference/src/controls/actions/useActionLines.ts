import { useEffect, useState } from "react";

import { useConnection } from "../table/useTable";
import { afterEvent, afterUpdate, NO_STORY, type ActionLine } from "./actionLines";

/** The actions heard since this page opened, newest first. The combat log has the older ones. */
export function useActionLines(): ActionLine[] {
  const connection = useConnection();
  const [lines, setLines] = useState<ActionLine[]>([]);

  useEffect(() => {
    let story = NO_STORY;
    let view = connection.state.view!;
    const stopWatching = connection.subscribe(() => {
      const now = connection.state.view ?? view;
      story = afterUpdate(story, view, now);
      view = now;
    });
    const stopHearing = connection.onEvent((event) => {
      story = afterEvent(story, event, view);
      setLines(story.lines);
    });
    return () => {
      stopWatching();
      stopHearing();
    };
  }, [connection]);

  return lines;
}
