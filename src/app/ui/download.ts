const TIME_TO_START_MS = 60_000;

/** Hands the user a file. Nothing touches the network. */
export function download(fileName: string, contents: BlobPart | BlobPart[], type = ''): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents].flat(), { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), TIME_TO_START_MS);
}
