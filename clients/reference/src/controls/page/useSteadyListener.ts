import { useCallback, useEffect, useRef } from "react";

/** One function for as long as the component lives, which calls the listener of the last render. */
export function useSteadyListener<Value>(listener: (value: Value) => void): (value: Value) => void {
  const latest = useRef(listener);
  useEffect(() => {
    latest.current = listener;
  });
  return useCallback((value: Value) => latest.current(value), []);
}
