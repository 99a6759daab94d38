type Sentence = (card: string) => string;

const openings: Sentence[] = [
  (card) => `Long ago a miller's girl named Wren left home, and all because of ${card}.`,
  (card) => `On the wettest night of the year, two travellers were brought together by ${card}.`,
  (card) => `Nothing had ever happened in Nether Wallow, until the morning that brought ${card}.`,
];
const turns: Sentence[] = [
  (card) => `They had hardly gone a mile when they were faced with ${card}.`,
  (card) => `That evening brought ${card}, and nobody got much rest.`,
  (card) => `All might have been well, had they reckoned with ${card}. They had not, and here it was.`,
  (card) => `Next came ${card}, just when it was least convenient.`,
  (card) => `Help arrived from an odd quarter, in the shape of ${card}.`,
  (card) => `By noon the whole county had turned out to gape at ${card}.`,
  (card) => `They took the left fork, which led them straight to ${card}.`,
];
const resolutions: Sentence[] = [
  (card) => `And that settled, once and for all, the business of ${card}.`,
  (card) => `At last they understood why there had been ${card}, and it troubled them no more.`,
];

/** What a bot tells its tale with. Model-written. */
export const yarn = {
  openings,
  turns,
  resolutions,
  closings: [
    'So they all went home, and supper was still warm.',
    'And if you doubt it, ask anyone who was there.',
  ],
  /** Words that say nothing of what a card means. */
  smallWords: 'an the of in on at it with that who will not no one to and go out very can'.split(' '),
};
