import type { AboutText } from '../engine/text';

const texts = import.meta.glob<AboutText>('../games/*/text/en/about.ts', { eager: true, import: 'text' });

/** The command line speaks English only. */
export function gameName(id: string): string {
  return texts[`../games/${id}/text/en/about.ts`]?.name ?? id;
}
