import { useState } from "react";

import { forget, recall, remember } from "../../controls/links/deviceMemory";

const KEY = "real-dice";

export const hasRealDice = (): boolean => recall(KEY) !== undefined;

/** Whoever rolls real dice does so all evening, so the phone remembers it. */
export function useRealDice(): [boolean, () => void] {
  const [isOn, setOn] = useState(hasRealDice);
  function toggle(): void {
    if (isOn) forget(KEY);
    else remember(KEY, "on");
    setOn(!isOn);
  }
  return [isOn, toggle];
}
