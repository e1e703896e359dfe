import { useEffect } from "react";

import { useDraft } from "../../controls/drafts/useDraft";
import { useView } from "../../controls/table/useTable";

/**
 * Whether round 1 is still at the turn that it opened with, although others now rank above it. The
 * view doesn't say who opened it, so this tab remembers whom it last saw acting at the top.
 */
export function useIsSomeonePassedOver(): boolean {
  const activeId = useView((view) => (view.round === 1 ? view.activeId : undefined));
  const isAtTheTop = useView((view) => view.order[0] === view.activeId);
  const [openerId, setOpenerId] = useDraft<string | undefined>("opener", undefined);
  const nextOpenerId = isAtTheTop || activeId === openerId ? activeId : undefined;

  useEffect(() => {
    if (nextOpenerId !== openerId) setOpenerId(nextOpenerId);
  });
  return nextOpenerId !== undefined && !isAtTheTop;
}
