import type { ReactNode, Ref } from "react";

interface ListAndCardProps {
  ref: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** A search beside what it found, or on a phone above it. */
export function ListAndCard({ ref, children }: ListAndCardProps): ReactNode {
  return (
    <div
      ref={ref}
      className="grid grid-cols-1 gap-5 max-md:-m-1 max-md:auto-rows-max max-md:overflow-y-auto
        max-md:p-1 md:grid-cols-2 md:grid-rows-1"
    >
      {children}
    </div>
  );
}
