import { useRef, useState, type RefObject } from "react";
import { useAttempt } from "../../../controls/rejections/useAttempt";
import { locateFault, type Fault } from "./faults";

interface Saving<Draft, Rival> {
  /** For the form whose boxes a fault is looked for in. */
  form: RefObject<HTMLFormElement | null>;
  fault?: Fault;
  /** What someone else saved meanwhile. */
  rival?: Rival;
  busy: boolean;
  save: (draft: Draft) => void;
  forgetFault: () => void;
  forgetRival: () => void;
}

/** An editor's save, which ends in `onSaved`, a fault or a rival. */
export function useSaving<Draft, Saved, Rival>(
  store: (draft: Draft) => Promise<{ saved: Saved } | { rival: Rival }>,
  onSaved: (saved: Saved) => void,
): Saving<Draft, Rival> {
  const [fault, setFault] = useState<Fault>();
  const [rival, setRival] = useState<Rival>();
  const form = useRef<HTMLFormElement>(null);
  const { attempt, busy } = useAttempt();
  const forgetFault = (): void => setFault(undefined);

  function save(draft: Draft): void {
    forgetFault();
    void attempt(async () => {
      try {
        const outcome = await store(draft);
        if ("saved" in outcome) onSaved(outcome.saved);
        else setRival(outcome.rival);
      } catch (error) {
        if (form.current) setFault(locateFault(error, form.current));
      }
    });
  }

  return { form, fault, rival, busy, save, forgetFault, forgetRival: () => setRival(undefined) };
}
