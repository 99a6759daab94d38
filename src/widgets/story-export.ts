/** One piece of an exported story. The heading has a line to itself, so each keeps its own direction. */
export interface Excerpt {
  heading?: string;
  text?: string;
}

export function storyAsText(title: string, excerpts: Excerpt[]): string {
  const blocks = excerpts.map(({ heading, text }) => [heading, text].filter(Boolean).join('\n'));
  return `${[title, ...blocks].join('\n\n')}\n`;
}

/** Saves plain text as `parlour-NAME.txt`. */
export function saveText(name: string, text: string): void {
  const link = document.createElement('a');
  // Without the byte order mark, some phones read the file as Latin-1.
  link.href = URL.createObjectURL(new Blob(['\ufeff', text], { type: 'text/plain;charset=utf-8' }));
  link.download = `parlour-${name}.txt`;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
