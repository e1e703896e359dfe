import { useState } from "react";

type Expect<Value> = (value: Value, answer: Promise<unknown>) => void;

/** The table's value, or what this control has asked for, so that a second step builds on it. */
export function useExpected<Value>(actual: Value): [Value, Expect<Value>] {
  const [asked, setAsked] = useState<{ value: Value }>();

  function expect(value: Value, answer: Promise<unknown>): void {
    const request = { value };
    setAsked(request);
    void answer.finally(() => setAsked((latest) => (latest === request ? undefined : latest)));
  }

  return [asked ? asked.value : actual, expect];
}
