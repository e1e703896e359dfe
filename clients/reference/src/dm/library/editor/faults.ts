import { fieldOf, inWords } from "../../../controls/rejections/inWords";

/** Why a save failed, and the box at fault where that is known. */
export interface Fault {
  message: string;
  /** The `name` of the box. */
  path?: string;
  /** As the rejection names it, whether or not a box is there. */
  field?: string;
}

type Box = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Boxes are named by their path inside what is edited. A group's fault goes to its first box. */
function boxFor(field: string, form: HTMLFormElement): Box | undefined {
  const path = field.replace(/^(creature|spells\[0\])\./, "");
  const boxes = [...form.querySelectorAll<Box>("[name]")];
  const isInside = ({ name }: Box): boolean =>
    name.startsWith(`${path}.`) || name.startsWith(`${path}[`);
  return boxes.find(({ name }) => name === path) ?? boxes.find(isInside);
}

/** Finds the box at fault, focuses it, and words the failure with its label. */
export function locateFault(error: unknown, form: HTMLFormElement): Fault {
  const field = fieldOf(error);
  const box = field ? boxFor(field, form) : undefined;
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
  return { path: box?.name, field, message: inWords(error, () => box?.labels?.[0]?.textContent) };
}
