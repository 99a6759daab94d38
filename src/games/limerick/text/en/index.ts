import type { GameText } from '../../../../engine/text';
import { counted } from '../../../../equipment/text/en/grammar';
import { isLaureate, LIMITS, LINES } from '../../rules';
import type { Limerick, Verdict } from '../../shapes';

const reasons: Record<Verdict['by'], string> = {
  votes: 'Wins the vote',
  firstPosted: 'Wins the tie by posting first',
  default: 'Wins by default',
  dice: 'Wins on a roll of the dice',
};

const game: GameText<Limerick> = {
  ask(view) {
    if (view.phase === 'writing') return 'Write a limerick about your rival';
    return isLaureate(view, view.viewer)
      ? 'Pick the better one. You count twice.'
      : 'Pick the better limerick';
  },
  announce(event, nameOf) {
    if (event.type === 'posted') return `${nameOf(event.poem.poet)} posts: ${event.poem.lines.join(' ')}`;
    if (event.type === 'defaulted') return `${nameOf(event.poet)} has posted nothing.`;
    return `${nameOf(event.verdict.winner)}: ${reasons[event.verdict.by]}.`;
  },
  refusals: {
    notWriting: () => 'Only the two poets write, once each.',
    notVoting: () => 'The audience votes once both limericks are up. The poets don’t.',
    fiveLines: () => 'A limerick has five lines.',
    overlong: () => `A limerick can have ${LIMITS.limerick} characters, and praise ${LIMITS.praise}.`,
    noSuchPoet: () => 'Vote for one of the two poets.',
    laureateOnly: () => 'Only the Poet Laureate adds a message.',
  },
  options: {},
  roles: { player: 'Poet', judge: 'Poet Laureate' },
  commands: [
    { example: '/post one / two / three / four / five', meaning: 'Post your five lines' },
    { example: '/vote Ann', meaning: 'Vote for a poet' },
    { example: '/vote Ann: Bravo!', meaning: 'Vote with praise, as Poet Laureate' },
    { example: '/abstain', meaning: 'Cast no vote' },
  ],
  leaving:
    'A limerick that you have posted stays in the contest. Otherwise you post nothing, and cast no vote.',
  rules: {
    gist: [
      'Two poets each write a limerick about the other.',
      'Everyone else votes for the better one. The Poet Laureate counts twice.',
      'Most votes wins. A tie goes to whoever posted first.',
    ],
    sections: [
      {
        title: 'Writing',
        paragraphs: [
          'Write five lines about your rival, in up to 500 characters. Be as silly as you like, and poke fun, but keep it good-humoured and never offensive. The audience is the judge of that.',
          'Lines one, two and five rhyme and have three beats. Lines three and four rhyme and have two. The app counts only the lines.',
          'A limerick is public as soon as it is posted, and can’t be changed. Posting first wins a tie, and posting second lets you answer back. On a shared device the poets take it in turns to write first, from one match to the next.',
        ],
      },
      {
        title: 'Voting',
        paragraphs: [
          'A contest needs at least one person in the audience. The poets don’t vote. Votes are sealed until all are in, and you can change yours until then, or abstain. Afterwards everyone sees who voted for whom.',
          'The table may also seat a Poet Laureate, whose vote counts as two, and who may send with it a few public words in praise of their choice.',
          'The limerick with more votes wins. If they are level, even at none each, the one that was posted first wins. There is no trophy.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          'The clock is off unless the table chooses a pace. A poet who runs out of time, or leaves before posting, has defaulted, and the other wins by posting. If neither posts, the dice choose between them, even if they have left.',
          'A posted limerick stays in the contest when its poet leaves. A voter who runs out of time or leaves casts no vote.',
          'Bots are only stand-ins. They put model-written English lines together, and vote for what looks like rhyme and metre in English. People may write in any language.',
        ],
      },
      {
        title: 'As a duel',
        paragraphs: [
          'The contest is the same, with the Poet Laureate’s double vote and praise, except that nobody may stand in for anyone.',
        ],
      },
    ],
    credits: 'From rule 1250.8 of Ackanomic, written by Niccolo Flychuck (Uri Bruck).',
  },
};

export const text = {
  ...game,
  reasons,
  poems: 'The limericks',
  about: 'on',
  postedFirst: 'Posted first',
  scribbling: 'Still scribbling…',
  nothingPosted: 'Nothing was posted.',
  scheme: ['A', 'A', 'B', 'B', 'A'],
  write: 'Your limerick',
  placeholder: 'One line to a row',
  lineCount: (count: number): string => `That is ${count} lines. A limerick has ${LINES}.`,
  linesToGo: (count: number): string => `${counted(count, 'more line')} to go`,
  post: 'Post my limerick',
  choose: 'Tap the better limerick',
  vote: (name: string): string => `Vote for ${name}`,
  changeVote: (name: string): string => `Change to ${name}`,
  voted: 'Your vote is in',
  abstained: 'You abstained',
  abstain: 'Abstain',
  yourVote: 'Your vote',
  praise: 'A word of praise, if you wish',
  votes: (count: number): string => counted(count, 'vote'),
  laureate: 'Poet Laureate',
  twice: '×2',
  audience: 'The audience',
  hasVoted: 'has voted',
};

export type Text = typeof text;
