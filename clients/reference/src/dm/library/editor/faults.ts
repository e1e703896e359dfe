import { fieldOf, inWords } from "../../../controls/rejections/inWords";

/** Why a save failed, and the box at fault where that is known. */
export interface Fault {
  message: string;
  /** The `name` of the box. */
  path?: string;
}

type Box = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Boxes are named by their path inside the creature. A group's fault goes to its first box. */
function boxFor(field: string, form: HTMLFormElement): Box | undefined {
  const path = field.replace(/^creature\./, "");
  const boxes = [...form.querySelectorAll<Box>("[name]")];
  return (
    boxes.find(({ name }) => name === path) ?? boxes.find(({ name }) => name.startsWith(`${path}.`))
  );
}

/** Finds the box at fault, focuses it, and words the failure with its label. */
export function locateFault(error: unknown, form: HTMLFormElement): Fault {
  const field = fieldOf(error);
  const box = field ? boxFor(field, form) : undefined;
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
  return { path: box?.name, message: inWords(error, () => box?.labels?.[0]?.textContent) };
}
