import type { Seat } from '../../../../engine/game';
import type { GameText } from '../../../../engine/text';
import { caps, spelled } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/en/dictionary';
import type { End, Ghost, Move, Removal, View } from '../../shapes';
import { mover, SHORTEST_WORD } from '../../standing';

type NameOf = (seat: Seat) => string;

function verdict({ seat, reason, letters, rival, word = '' }: Removal, nameOf: NameOf): string {
  const [name, other] = [nameOf(seat), rival === undefined ? '' : nameOf(rival)];
  switch (reason) {
    case 'madeWord':
      return `${caps(letters)} is a word, as ${other} said. ${name} is out.`;
    case 'wasNoWord':
      return letters.length < SHORTEST_WORD
        ? `${caps(letters)} is too short to count. ${name} is out for protesting.`
        : `${caps(letters)} is not an English word. ${name} is out for protesting.`;
    case 'wasDefended':
      return `${other} had ${caps(word)}. ${name} is out for protesting.`;
    case 'badDefence':
      return `${caps(word)} is not in the English dictionary. ${name} is out.`;
    case 'noDefence':
      return `${name} named no word with ${caps(letters)}, and is out.`;
    case 'resigned':
      return `${name} resigned.`;
    case 'timedOut':
      return `${name} ran out of time, and is out.`;
    case 'left':
      return `${name} left the game.`;
    case 'vetoed':
      return `${other} vetoed ${name}’s joining.`;
  }
}

const board = {
  players: 'Players, in order',
  out: 'Out',
  letters: 'Letters',
  keysHelp: 'Type a letter. The left and right arrows choose an end, and Enter confirms.',
  ghostWord: (letters: string): string => `The ghost word: ${spelled(letters)}`,
  ends: { before: 'Add at the front', after: 'Add at the end' } satisfies Record<End, string>,
  opening: 'Any letter starts the ghost word. English words count.',
  started: (name: string): string => `${name} started a new word.`,
  added: (name: string, letter: string, end: End): string =>
    `${name} added ${caps(letter)} at the ${end === 'before' ? 'front' : 'end'}.`,
  challenged: (name: string, against: string): string =>
    `${name} says that no word has these letters. ${against} must name one.`,
  verdict,
  possible: {
    example: (word: string): string => `${caps(word)} would have done.`,
    rare: 'An unusual word would have done.',
    none: 'No word has those letters.',
  },
  protests: { word: 'It’s a word!', impossible: 'It’s in no word!' },
  confirm: {
    choose: 'Pick a letter',
    chooseOrProtest: 'Pick a letter and an end, or protest',
    mustProtest: 'Choose a protest',
    wait: 'Wait for your turn',
    letter: (letters: string): string => `Play ${caps(letters)}`,
    word: (letters: string): string =>
      letters.length < SHORTEST_WORD
        ? 'Protest, and be out: a word needs four letters'
        : `Protest that ${caps(letters)} is a word`,
    impossible: (name: string): string => `Ask ${name} for a word`,
    concede: 'Give up, and be out',
    resign: 'Resign from the game',
    veto: (name: string): string => `Turn ${name} away`,
  },
  defence: {
    label: (letters: string): string => `A word with ${caps(letters)} in it`,
    placeholder: 'One try, in English',
    send: 'Defend',
    concede: 'I have no word',
  },
  veto: (name: string): string => `Veto ${name}`,
  resign: 'Resign',
  history: { title: 'Who went out', empty: 'Everyone is still in.' },
};

export type BoardText = typeof board;

function advise(move: Move, { letters }: View): string | undefined {
  switch (move.type) {
    case 'start':
      return `Start with ${caps(move.letter)}.`;
    case 'add': {
      const [where, made] =
        move.end === 'before' ? ['front', move.letter + letters] : ['end', letters + move.letter];
      return `Add ${caps(move.letter)} at the ${where}, to make ${caps(made)}.`;
    }
    case 'protest':
      return move.grounds === 'word'
        ? `Protest that ${caps(letters)} is a word.`
        : `Protest that no word has ${caps(letters)} in it.`;
    case 'defend':
      return `Name ${caps(move.word)}.`;
    case 'concede':
      return 'Concede: the bot knows no such word.';
    default:
      return undefined;
  }
}

export const text: GameText<Ghost> & { board: BoardText } = {
  board,

  ask(view) {
    if (view.viewer !== mover(view)) return 'Wait for your turn';
    if (view.defending) return 'Name a word with these letters';
    return view.letters ? 'Add a letter, or protest' : 'Start a new word with any letter';
  },

  announce(event, nameOf) {
    switch (event.type) {
      case 'letter':
        return `${nameOf(event.seat)} made it ${spelled(event.letters)}.`;
      case 'challenge':
        return board.challenged(nameOf(event.seat), nameOf(event.against));
      case 'removal':
        return verdict(event.removal, nameOf);
      case 'joined':
        return `${nameOf(event.seat)} has joined, and plays last.`;
    }
  },

  advise,
  refusals: {
    out: () => 'Only players who are still in can do that.',
    waitTurn: () => 'It is not your turn.',
    begun: () => 'The word has begun. Add a letter before or after it.',
    notBegun: () => 'There are no letters yet. Start a word.',
    mustProtest: () => 'No word is this long, so you must protest.',
    mustDefend: () => 'Your letters were protested. Name a word that has them.',
    noProtest: () => 'Nobody has asked you for a word.',
    lacksLetters: (letters) => `Your word must have ${caps(letters)} in it, unbroken.`,
    noVeto: () => 'You can veto only someone who joined late, after you, and has not had a turn.',
    oneLetter: () => 'Name one letter from A to Z.',
    oneWord: () => 'Name one word.',
    whichProtest: () => 'Say “protest word” or “protest impossible”.',
  },

  options: {},

  commands: [
    { example: '/start a', meaning: 'Start a new word' },
    { example: '/before x', meaning: 'Add a letter at the front' },
    { example: '/after x', meaning: 'Add a letter at the end' },
    { example: '/protest word', meaning: 'Say that the letters are a word' },
    { example: '/protest impossible', meaning: 'Say that no word has these letters' },
    { example: '/defend supersonic', meaning: 'Name your word' },
    { example: '/concede', meaning: 'Admit that you have no word' },
    { example: '/veto', meaning: 'Turn away the latest to join, or add a name' },
    { example: '/resign', meaning: 'Drop out of the game' },
  ],

  leaving: 'You will be out of the game, and the letters on the table are cleared.',

  rules: {
    gist: [
      'Take turns to add one letter, at the front or the end of the ghost word.',
      'Don’t finish an English word of four or more letters, but keep one within reach: the next player may protest.',
      'Whoever loses a protest is out. The last player left wins.',
    ],
    sections: [
      {
        title: 'Your turn',
        paragraphs: [
          'With no letters on the table, start the ghost word with any letter. Otherwise add one at either end, or protest against the player who added the last.',
          'You may bluff, and a finished word does no harm unless it is protested. Once the ghost word is longer than the dictionary’s longest word, which has 45 letters, you must protest.',
          'Nobody may look words up during the game.',
        ],
      },
      {
        title: '“It’s a word!”',
        paragraphs: [
          'If the letters spell a dictionary word of four or more letters, whoever added the last one is out, and the letters are cleared. If not, you are out, and the letters stay for the next player.',
        ],
      },
      {
        title: '“It’s in no word!”',
        paragraphs: [
          'Whoever added the last letter must name a word that holds the letters unbroken, as SUPERSONIC holds UPERSO. They have one try, though a word that lacks the letters is just handed back.',
          'If their word is in the dictionary, you are out. If it is not, or they name none in time, they are out. The letters are cleared either way.',
          'After any protest, the next player after the protester goes on.',
        ],
      },
      {
        title: 'Dropping out',
        paragraphs: [
          'You may resign or leave at any time, and running out of time on your turn counts as resigning. Each clears the letters. A protest between two other players is still heard.',
        ],
      },
      {
        title: 'Joining late',
        paragraphs: [
          'People may join until the last player in the order begins their first turn, and they play last. Until a latecomer’s own first turn begins, any player who was there before them can veto them. A veto leaves the letters alone. Someone who is out can’t come back.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The last player left wins a point for each player who began the game, but at least 4 and at most 8. They go into the club’s ledger, unless it was a duel, and the host earns A$8 as referee. With three or more starters there is a trophy too.',
        ],
      },
      {
        title: 'As a duel',
        paragraphs: ['Nobody may join late or stand in for a player, and the winner earns no points.'],
      },
      dictionaryText.section,
    ],
    credits: `This Ghost is rule 1250.9 of Ackanomic, by Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
