const LINK =
  /^(?:https?:\/\/)?(?:[\w-]+\.)?(?:dndbeyond\.com|ddb\.ac)\/(?:\S*\/)?characters?\/(\d+)/i;

/** Where D&D Beyond serves the file of the character that a link, or a bare number, names. */
export function beyondFileAddress(text: string): string | undefined {
  const typed = text.trim();
  const id = /^\d+$/.test(typed) ? typed : LINK.exec(typed)?.[1];
  return id && `https://character-service.dndbeyond.com/character/v5/character/${id}`;
}
