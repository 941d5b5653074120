/** Hands a file to the browser as a download. */
export function saveFile(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Safari reads the file only after it has asked whether to allow the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
