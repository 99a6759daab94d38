import type { GameText } from '../../../../engine/text';
import { list } from '../../../../equipment/text/en/grammar';
import { wordnetCredits } from '../../../../equipment/text/en/wordnet';
import { DEFAULT_WORD, LONGEST_DEFINITION, LONGEST_WORD } from '../../papers';
import type { Fictionary, Phase } from '../../shapes';

const ASKS: Record<Phase, string> = {
  word: 'Choose an obscure word',
  bluff: 'Write a definition',
  list: 'Check the definitions',
  vote: 'Vote for the true one',
  reveal: 'Revealing the answer',
  over: 'The game is over',
};

const board = {
  left: 'Left',
  brainiac: 'Brainiac',
  heading: (round: number, name: string): string => `Round ${round} · Brainiac: ${name}`,
  goal: (target: number): string => `Playing to ${target}`,
  noWord: '· · ·',
  waiting: {
    word: 'The Brainiac is leafing through the dictionary.',
    bluff: 'The Bluffers are writing.',
    list: 'The Brainiac is reading the definitions.',
    vote: '',
    reveal: 'The Brainiac is about to reveal all.',
    over: '',
  } satisfies Record<Phase, string>,
  handedIn: (count: number, of: number): string => `${count} of ${of} handed in`,
  yours: (text: string): string => `You wrote: ${text}`,
  truth: (text: string): string => `It means: ${text}`,

  offers: 'Words to choose from',
  moreWords: 'Other words',
  bringOwn: 'Bring my own',
  takeOffered: 'Take an offered word',
  chooseWord: 'Choose a word',
  playWord: (word: string): string => `Play “${word}”`,
  ownWord: 'Your word',
  ownMeaning: 'Its definition, from a dictionary',
  post: 'Post',

  bluffLabel: (word: string): string => `What might “${word}” mean?`,
  bluffHint: 'Sound like a dictionary. Your name stays off it until the reveal.',
  inEnglish: 'The true definition is in English, so write yours in English too.',
  handIn: 'Hand in',

  bluffs: 'Definitions handed in',
  markHint: 'Mark any that are right, or say the same as another.',
  verdictOn: (number: number): string => `Definition ${number} is`,
  unique: 'A bluff',
  isRight: 'Right',
  sameAs: (number: number, text: string): string => `Same as ${number}: ${text}`,
  postList: 'Shuffle and post the list',
  endEasy: 'Too easy: end the round',

  entries: 'Definitions',
  knewIt: (name: string): string => `${name} knew it, and sits out the vote.`,
  duplicates: 'Some bluffs were alike, and are listed once.',
  own: 'Yours',
  votedBy: (voters: string[]): string => `Votes: ${list(voters)}`,
  chooseEntry: 'Choose a definition',
  vote: (number: number, own: boolean): string => (own ? `Sheep: vote for your own` : `Vote for ${number}`),

  theTruth: 'The truth',
  bluffBy: (authors: string[]): string => `Bluff by ${list(authors)}`,
  foundBy: (voters: string[]): string => `found by ${voters.length > 0 ? list(voters) : 'nobody'}`,
  fooled: (voters: string[]): string => `fooled ${voters.length > 0 ? list(voters) : 'nobody'}`,
  sheeped: (voters: string[]): string => `${list(voters)} sheeped`,
  easy: (knowers: string[]): string => `${list(knowers)} knew it. Sneer at the Brainiac!`,
  void: 'The Brainiac gave no true list, and loses 4. The round is void.',
  goOn: 'Next round',
  lastRound: 'Last round',
};

export type Words = typeof board;
export type Text = GameText<Fictionary> & { board: Words };

export const text: Text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event, nameOf) {
    switch (event.type) {
      case 'word':
        return `The word is “${event.word}”.`;
      case 'listed':
        return [
          'The list is posted.',
          ...event.right.map((seat) => board.knewIt(nameOf(seat))),
          ...(event.duplicates ? [board.duplicates] : []),
        ].join(' ');
      case 'voted':
        return `${nameOf(event.seat)} votes for ${event.entry + 1}.`;
      case 'late':
        return `${nameOf(event.seat)} ran out of time, and loses a point.`;
      case 'ended':
        return event.ending === 'void' ? board.void : `“${event.word}” means: ${event.truth}.`;
    }
  },
  refusals: {
    notNow: () => 'That belongs to another step of the round.',
    badWord: () => `Give a word of up to ${LONGEST_WORD} letters.`,
    badDefinition: () => `Give a definition of up to ${LONGEST_DEFINITION} characters.`,
    badList: () => 'That list does not match the definitions handed in.',
    noSuchEntry: () => 'Vote by the number of a definition in the list.',
    wrongNote: () => 'That was written for another round or player.',
  },
  options: { target: { label: 'Points to end the game' } },
  commands: [
    { example: '/word ing: a meadow', meaning: 'As Brainiac, post a word and note what it means' },
    { example: '/bluff a small hat', meaning: 'Hand in a definition' },
    { example: '/vote 2', meaning: 'Vote for a definition' },
  ],
  holdings: { truth: { label: 'Truth' }, bluff: { label: 'Bluff' } },
  leaving: 'A bot finishes the round for you, and then your seat is removed. You can’t win.',
  rules: {
    gist: [
      'The Brainiac names an obscure word, and everyone else invents a definition.',
      'Score 2 for picking the true one, and 1 for each player who picks yours.',
      'Once someone has 25 and all have been Brainiac as often, the top score wins.',
    ],
    sections: [
      {
        title: 'The word',
        paragraphs: [
          'Players take turns as Brainiac, in seat order, and the rest are Bluffers. The Brainiac takes one of the words that the app offers, or brings one and copies its definition from a dictionary.',
          'The app’s words and definitions are English, whichever language the app is in, and bots write only English. To play in another language, bring your own words.',
          'Nobody may look the word up or ask about it until the answer is shown. That is on your honour.',
          `Each Bluffer hands in a definition of up to ${LONGEST_DEFINITION} characters. Only the Brainiac can read it: not even the host’s device can, unless it plays the Brainiac’s seat.`,
        ],
      },
      {
        title: 'The list',
        paragraphs: [
          'The Brainiac marks any definition that is in substance right, and any that say the same as each other. Identical ones count as marked.',
          'If two or more are right, each of their authors scores 3, the Brainiac is sneered at, and the round ends. If just one is, its author scores 4 and sits out the vote, and it is left off the list.',
          'Of a set of duplicates one stays, chosen at random, and the table is told that there were some. Blanks are not listed. The Brainiac’s device shuffles the rest with the true definition, all in small letters with no full stop.',
        ],
      },
      {
        title: 'Voting and scoring',
        paragraphs: [
          'The Bluffers vote openly, in any order. You may vote for your own bluff to lead others astray. That is called sheeping, and the vote scores nothing.',
          'A vote for the truth scores 2. You score 1 for each other player who votes for your bluff. Every author of a duplicate gets its votes, except those of its other authors. If nobody finds the truth, the Brainiac scores 2.',
          'Say Ann and Ben wrote the same bluff. Ann and Cai vote for it, Ben for Cai’s, and Dev for the truth. Ann, Ben and Cai score 1 each, and Dev 2.',
          'You may ridicule any definition that is the wrong part of speech.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The game ends when everyone has been Brainiac equally often and someone has 25 points, or the number that the host chose. The highest score wins. If it is shared, nobody wins.',
          'It also ends if the Brainiac’s turn goes all the way round with no definition handed in, or fewer than three players are left.',
          'The winner takes a Jade Grapefruit, and A$1 of play money for each point. Players who share the highest score have A$12 each, if it reached the target. The club pays at most A$50 a match.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          `Missing a step costs 1 point. A Brainiac with no word plays “${DEFAULT_WORD.word}”, a missing definition is a blank, and a missing vote is sheeping.`,
          'A Brainiac who posts no list, alters a definition or leaves out the truth loses 4 in all. Nobody gains anything that round, though Bluffers who were late still lose their points. The same goes when the answers can’t be opened, because the Brainiac is gone or the seat has changed hands.',
          'If you leave, a bot finishes the round and your seat is then removed. Bots bluff with the definitions of other words, vote without looking anything up, and as Brainiac notice only identical answers.',
        ],
      },
    ],
    credits: `From rule 1250.10 of Ackanomic, written by Malenkai (Randy Hall). ${wordnetCredits}`,
  },
};
