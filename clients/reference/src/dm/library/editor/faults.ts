// A rejection names its field as the protocol does, in "features[2].attack.toHit must be…".
const LEADING_PATH = /^(?:creature\.)?(?<path>[\w.[\]-]+):?(?<rest> .*)$/is;

/** Why a save failed, and the box at fault where that is known. */
export interface Fault {
  message: string;
  /** The `name` of the box. */
  path?: string;
}

type Box = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Finds the box that a rejection names, focuses it, and words the rejection with its label. */
export function locateFault(rejection: string, form: HTMLFormElement): Fault {
  const { path = "", rest = "" } = LEADING_PATH.exec(rejection)?.groups ?? {};
  const wanted = path.toLowerCase();
  const boxes = [...form.querySelectorAll<Box>("[name]")];
  const box =
    boxes.find(({ name }) => name.toLowerCase() === wanted) ??
    boxes.find(({ name }) => name.toLowerCase().startsWith(`${wanted}.`));
  if (!box) return { message: rejection };
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  return { path: box.name, message: `${box.labels?.[0]?.textContent ?? path}${rest}` };
}
