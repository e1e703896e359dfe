import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { useEffect, useState, type KeyboardEvent, type ReactNode } from "react";

import { IconButton } from "../../controls/forms/Button";
import { REPEATS } from "../../controls/presses/controls";

const STEP_MS = 1_000;

/** The positions of the log that can be scrubbed through. */
export interface Stretch {
  of: "fight" | "game";
  first: number;
  last: number;
}

interface ScrubberProps {
  stretch: Stretch;
  position: number;
  /** Playing waits for each step to show, so a slow network skips none. */
  isShown: boolean;
  onSeek: (position: number) => void;
}

export function Scrubber({ stretch, position, isShown, onSeek }: ScrubberProps): ReactNode {
  const { first, last } = stretch;
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && position >= last) setPlaying(false);
  const stepWords = `Step ${position - first + 1} of ${last - first + 1}`;

  useEffect(() => {
    if (!isPlaying || !isShown) return;
    const timer = setTimeout(() => onSeek(position + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isShown, position, onSeek]);

  function stopAt(wanted: number): void {
    setPlaying(false);
    onSeek(Math.min(last, Math.max(first, wanted)));
  }

  function playOrPause(): void {
    if (position >= last) onSeek(first);
    setPlaying(!isPlaying);
  }

  function playOnSpace(event: KeyboardEvent): void {
    if (event.key !== " ") return;
    event.preventDefault();
    playOrPause();
  }

  return (
    <div role="group" aria-label="Playback" className="flex flex-1 flex-wrap items-center gap-x-1">
      <IconButton
        label="Step back"
        {...REPEATS}
        icon={ChevronLeft}
        onClick={() => stopAt(position - 1)}
      />
      <IconButton
        label={isPlaying ? "Pause" : "Play"}
        variant="outline"
        icon={isPlaying ? Pause : Play}
        onClick={playOrPause}
      />
      <IconButton
        label="Step forward"
        {...REPEATS}
        icon={ChevronRight}
        onClick={() => stopAt(position + 1)}
      />
      <input
        type="range"
        aria-label={`Moment of the ${stretch.of}`}
        aria-valuetext={stepWords}
        min={first}
        max={last}
        value={position}
        className="h-10 min-w-0 flex-1 cursor-pointer touch-none max-sm:order-first
          max-sm:basis-full sm:mx-2"
        onKeyDown={playOnSpace}
        onChange={({ target }) => stopAt(target.valueAsNumber)}
      />
      <p className="ml-auto min-w-28 text-right text-sm text-muted tabular-nums">{stepWords}</p>
    </div>
  );
}
