const KEEP_URL_MS = 60_000;

/** Hands a file to the browser as a download. The browser makes the name safe for its disk. */
export function saveFile(name: string, content: string | Blob, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only once its user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
