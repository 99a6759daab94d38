import { saveFile } from './save-file';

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
  // Without the byte order mark, some phones read the file as Latin-1.
  saveFile(`parlour-${name}.txt`, new Blob(['\ufeff', text], { type: 'text/plain;charset=utf-8' }));
}
