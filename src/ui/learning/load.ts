import type { Component } from 'svelte';
import type { Lesson, Practice } from '../../engine/lesson';
import type { GameText } from '../../engine/text';
import { language } from '../text/chosen';
import { loadText } from '../text/game';

type Picture = Component<{ labels: Lesson['labels']; text: GameText }>;

const pictures = import.meta.glob<Picture>('../../games/*/Picture.svelte', { import: 'default' });
const lessons = import.meta.glob<Lesson>('../../games/*/text/*/lesson.ts', { import: 'lesson' });
const practices = import.meta.glob<Practice>('../../games/*/practice.ts', { import: 'practice' });

/** What a game opens with. */
export interface Primer {
  Picture: Picture;
  lesson: Lesson;
  text: GameText;
}

function load<Part>(parts: Record<string, () => Promise<Part>>, game: string, file: string): Promise<Part> {
  return parts[`../../games/${game}/${file}`]?.() ?? Promise.reject(new Error(`"${game}" has no ${file}`));
}

export const loadLesson = (game: string): Promise<Lesson> =>
  load(lessons, game, `text/${language}/lesson.ts`);

export const loadPractice = (game: string): Promise<Practice> => load(practices, game, 'practice.ts');

export async function loadPrimer(game: string): Promise<Primer> {
  const [Picture, lesson, text] = await Promise.all([
    load(pictures, game, 'Picture.svelte'),
    loadLesson(game),
    loadText(game),
  ]);
  return { Picture, lesson, text };
}
