import type { Lesson } from '../../../../engine/lesson';
import type { practice } from '../../practice';

export const lesson = {
  caption: 'Any spade beats the other suits. Together, take as many tricks as you both bid.',
  alt: 'A trick led with the ten of diamonds, in which the three of spades beats the ace of diamonds. Below, partners bid 3 and 2, take 5 tricks and score 50.',
  labels: {
    led: 'Led',
    beaten: 'Beaten',
    trump: 'Trump wins',
    bids: 'Your two bids',
    tricks: 'Tricks taken',
  },
  prompts: {
    bid: 'Bid the tricks you expect: count aces, kings and long spades. Your partner’s bid is added to yours.',
    partner: 'Your partner, opposite, is winning this trick so far. You can save your high cards.',
    trump: 'You have none of the suit led, so you may play a spade. Only a higher spade beats it.',
    follow: 'You must follow the suit that was led. Its highest card wins, unless a spade trumps it.',
    lead: 'You lead. Keep spades back until one has been played, unless you hold nothing else.',
    made: 'Your team has its bid. Each extra trick is 1 point and a sandbag, and ten sandbags cost 100.',
  },
} satisfies Lesson<keyof typeof practice.cues>;
