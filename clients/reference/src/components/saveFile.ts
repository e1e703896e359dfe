const KEEP_URL_MS = 60_000;

/** Hands text to the browser as a download. The browser makes the name safe for its disk. */
export function saveFile(name: string, text: string, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
