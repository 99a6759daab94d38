import type { GameText } from '../../../../engine/text';
import type { Lantern, News, Reason } from '../../shapes';
import { type Errand, errandOf } from '../../wording';
import { boardText, quoted } from './board';
import { rulesText } from './rules';

const reasons: Record<Reason, string> = {
  missing: 'The card never came into it',
  unclear: 'It makes no sense',
  unrelated: 'It does not follow on',
  spirit: 'It is against the spirit of the game',
  length: 'It is far too long or short',
  cardless: 'No card was named',
  idle: 'No card, and nothing tied off',
};

const asks: Record<Errand, string> = {
  opening: 'Choose who starts the tale',
  short: 'Out of cards: add some, or end it',
  verdict: 'Verify or deny the play',
  interruption: 'Rule on the interruption',
  sleeper: 'Deal with the sleeper',
  lastOrders: 'Last orders: interrupt, or let it stand',
  suspended: 'Wait for a second Bard, or end it',
  turn: 'Tell the next part, or pass',
  ending: 'You win! Finish the tale',
  over: 'The tale is told',
  pickCard: 'Pick a card and tell on, or pass',
  listen: 'Listen to the tale',
  lieInWait: 'Listen for a chance to interrupt',
  under: 'You are Under The Table',
};

function sentenceFor({ type, card, reason }: News, name: string): string {
  const named = quoted(card);
  const sentences: Record<News['type'], string> = {
    began: `${name} starts the tale.`,
    attempted: card ? `${name} plays ${named}.` : `${name} tells on, with no card.`,
    verified: `${name}’s play is verified.`,
    loosened: `Verified, and ${named} is a Loose End.`,
    tied: `${name} earns an Ale for ${named}.`,
    denied: `${name} is denied${card ? ', and draws two' : ''}. ${reasons[reason ?? 'unclear']}.`,
    passed: card ? `${name} passes, burning ${named}.` : `${name} passes.`,
    slept: `${name} is asleep, and passes.`,
    evicted: `${name} slides Under The Table.`,
    interrupting: `${name} interrupts with ${named}!`,
    tookOver: `${name} takes over the tale.`,
    notHeld: `${name} has no such card, and draws one.`,
    overruled: `${named} was not mentioned: ${name} draws two.`,
    tooLate: `${name} is too late, and draws one.`,
    joined: `${name} takes a bench.`,
    placed: `${name} is shown to a place.`,
    left: `${name} leaves the tavern.`,
    stocked: `${name} brings new cards.`,
    reshuffled: 'The burned cards go back into the deck.',
    won: `${name} wins, and may finish the tale.`,
    ended: 'The tale ends here.',
  };
  return sentences[type];
}

export const text = {
  ask: (view) => asks[errandOf(view)],
  announce: (event, nameOf) => sentenceFor(event, nameOf(event.seat)),
  refusals: {
    notNow: () => 'That can’t be done just now.',
    barkeepOnly: () => 'Only the Barkeep can do that.',
    bardsOnly: () => 'Only a Bard on a bench can do that.',
    notABard: () => 'Choose a Bard who is on a bench.',
    notHeld: () => 'You don’t hold that card.',
    blank: () => 'Write a passage first.',
    tooLong: () => 'A passage holds 40,000 characters at most.',
    taleFull: () => 'The tale has no room for this much. Shorten it: your draft is kept.',
    noCardPlayed: () => 'No card was played, so there is no new Loose End.',
    notLoose: () => 'That is not a Loose End on the table.',
    wrongReason: () => 'That reason does not fit this play.',
    noSuchPlay: () => 'There is no such play to interrupt.',
    ownPlay: () => 'You can’t interrupt yourself.',
    oneAtATime: () => 'Your last interruption is still waiting for the Barkeep.',
    stillFresh: () => 'That is the latest play, so it is still in time.',
    notAway: () => 'That Bard is still here, and may take their time.',
    noBench: () => 'No bench is free.',
    settledIn: () => 'Only a newcomer can be moved.',
    badCard: () => 'Each card needs a name of 1 to 40 characters.',
    tooManyCards: () => 'A game holds 1,000 cards at most.',
    deckShort: () => 'The deck needs seven cards for each Bard. Add some behind the bar.',
    needsBards: () => 'A tale needs two Bards.',
  },
  options: { benches: { label: 'Benches' }, cards: { label: 'Story cards' } },
  roles: { player: 'Bard', judge: 'Barkeep' },
  commands: [
    { example: '/tell a raven: A raven flew in.', meaning: 'Play a card with a passage' },
    { example: '/pass a raven', meaning: 'Pass, burning a card if you name one' },
    {
      example: '/interrupt a raven',
      meaning: 'Interrupt the latest play. Put #3 before the card for play 3',
    },
    { example: '/stand', meaning: 'Let a win stand' },
    { example: '/finish And so to bed.', meaning: 'End the tale that you have won' },
    { example: '/return', meaning: 'Come back from Under The Table' },
    { example: '/begin 0', meaning: 'Barkeep: deal, and start with this seat, counting from 0' },
    {
      example: '/verify loose ties a raven; a bog',
      meaning: 'Barkeep: verify. Both “loose” and “ties” are optional',
    },
    {
      example: '/deny missing',
      meaning: 'Barkeep: deny. Or unclear, unrelated, spirit, length, cardless, idle',
    },
    { example: '/allow', meaning: 'Barkeep: allow an interruption. Or /overrule, /late' },
    { example: '/asleep', meaning: 'Barkeep: pass for an absent Bard. Later, /evict or /spare' },
    { example: '/add a comet; a lost sock', meaning: 'Barkeep: add cards. Before the deal, also /replace' },
    { example: '/place 3 after 0', meaning: 'Barkeep: seat a newcomer' },
    { example: '/time', meaning: 'Barkeep: close last orders' },
    { example: '/end', meaning: 'Barkeep: end the tale' },
  ],
  holdings: { hand: { label: 'Hand', name: boardText.cardName } },
  leaving: 'A Bard’s cards go back to the deck, and the tale goes on. If the Barkeep leaves, it ends.',
  rules: rulesText,
  reasons,
  board: boardText,
} satisfies GameText<Lantern> & Record<string, unknown>;

export type Text = typeof text;
