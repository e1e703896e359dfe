import { useEffect, useState, type RefObject } from "react";

/** Whether a quarter or more of an element has left by the top of the screen. */
export function useScrolledPast(element: RefObject<Element | null>): boolean {
  const [isPast, setPast] = useState(false);
  useEffect(() => {
    if (!element.current) return;
    // The margin counts all that lies below the screen as seen, so only the top is an edge.
    const observer = new IntersectionObserver(
      (entries) => setPast(entries[entries.length - 1]!.intersectionRatio < 0.75),
      { threshold: 0.75, rootMargin: "0px 0px 100000px 0px" },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return isPast;
}
