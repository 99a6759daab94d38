import type { Card } from '../../cards';
import { describing, type CardText } from '../phrasing';

const shield = 'You may return this Hacker to block another player’s card.';
const elite = 'The other players return their filed 2400s.';
const malware = 'Draw 1, file or return it, then HACK THE PLANET. Needs another card in your FILES.';
const hangout = 'Counts double if you also have a 300 filed.';

export const cards: Record<Card, CardText> = {
  cereal: { name: 'Hacker Cereal', lasting: shield },
  static: { name: 'Hacker Static', lasting: shield },
  glitch: { name: 'Hacker Glitch', lasting: shield },
  patch: { name: 'Hacker Patch', lasting: shield },
  tap: { name: 'Phone Tap', lasting: 'You may draw from the bottom of the DECK.' },
  dumpster: {
    name: 'Dumpster Dive',
    filed: 'Draw 3, then remove a card in your hand from the game, unseen.',
  },
  media: { name: 'Media Icons', filed: 'Draw 1, then file another card from your hand.' },
  virus: { name: 'Virus', filed: malware },
  worm: { name: 'Worm', filed: malware },
  root: { name: 'Hacker Root', filed: elite },
  cipher: { name: 'Hacker Cipher', filed: elite },
  diskette: {
    name: 'Diskette',
    filed: 'Take Garbage File into your FILES, from another player’s or from SNOOP.',
  },
  cyberdelia: { name: 'Cyberdelia', lasting: hangout },
  payphone: { name: 'Payphone', lasting: hangout },
  agent: { name: 'Special Agent', lasting: 'Other players’ 1200 Hackers can’t touch your FILES.' },
  curtis: { name: 'Curtis' },
  garbage: { name: 'Garbage File', lasting: 'Your turn’s draw from the DECK is 3 cards.' },
  scapegoat: {
    name: 'Scapegoat',
    filed: 'Swap it for Security Officer, if that is in another player’s FILES.',
  },
  officer: { name: 'Security Officer', filed: 'Return your filed 300s.' },
  gibson: {
    name: 'The Gibson',
    filed: 'Return your filed 1200s.',
    lasting: 'It is returned if you file a 1200.',
  },
};

export const effectOf = describing(cards, {
  filed: 'When filed',
  lasting: 'While filed',
  none: 'No effect, just data.',
});
