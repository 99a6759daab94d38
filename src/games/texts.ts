import type { Language } from '../engine/languages';
import type { GameText } from '../engine/text';

const texts = import.meta.glob<GameText>('./*/text/*/index.ts', { import: 'text' });

export function loadText(id: string, language: Language): Promise<GameText> {
  const load = texts[`./${id}/text/${language}/index.ts`];
  return load ? load() : Promise.reject(new Error(`The game "${id}" has no text in "${language}"`));
}
