import type { Lesson } from '../../../../engine/lesson';

export const lesson = {
  caption: 'Five lines each, rhyming A, A, B, B, A. The audience picks the better one.',
  alt: 'Two limericks, each with three long lines that rhyme and two short ones that rhyme. One wins by three votes to two, with one voter and the Poet Laureate, who counts twice.',
  labels: { winner: 'One voter and the Poet Laureate', loser: 'Two voters' },
} satisfies Lesson;
