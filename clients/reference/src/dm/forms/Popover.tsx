import {
  autoUpdate,
  flip,
  FloatingFocusManager,
  FloatingPortal,
  offset,
  shift,
  size,
  useDismiss,
  useFloating,
  useInteractions,
  type Placement,
} from "@floating-ui/react";
import type { ReactNode } from "react";

const EDGE_PX = 8;

interface PopoverProps {
  /** The control that opened it. Presses on it don't count as outside. */
  anchor: Element | null;
  label: string;
  onClose: () => void;
  placement?: Placement;
  /** Doesn't follow an anchor that its own controls push along, which would move them too. */
  staysPut?: boolean;
  className?: string;
  children: ReactNode;
}

/**
 * Render it only while it is open, so that closed ones cost nothing in a long list. It takes the
 * focus and gives it back, and closes on Escape or a press outside.
 */
export function Popover(props: PopoverProps): ReactNode {
  const { anchor, label, onClose, placement = "bottom", className = "p-3", children } = props;
  const { refs, floatingStyles, context } = useFloating({
    open: true,
    onOpenChange: (open) => {
      if (!open) onClose();
    },
    elements: { reference: anchor },
    placement,
    strategy: "fixed",
    whileElementsMounted: (...parts) => autoUpdate(...parts, { layoutShift: !props.staysPut }),
    middleware: [
      offset(6),
      flip({ padding: EDGE_PX }),
      shift({ padding: EDGE_PX }),
      size({
        padding: EDGE_PX,
        apply({ availableHeight, elements }) {
          elements.floating.style.maxHeight = `${Math.max(availableHeight, 120)}px`;
        },
      }),
    ],
  });
  const { getFloatingProps } = useInteractions([useDismiss(context)]);

  return (
    <FloatingPortal>
      <FloatingFocusManager context={context} modal={false}>
        <div
          ref={refs.setFloating}
          role="dialog"
          aria-label={label}
          style={floatingStyles}
          className={`z-40 max-w-[calc(100vw-1rem)] animate-appear overflow-y-auto rounded-xl
            border bg-raised shadow-xl shadow-black/50 outline-none ${className}`}
          {...getFloatingProps()}
        >
          {children}
        </div>
      </FloatingFocusManager>
    </FloatingPortal>
  );
}
