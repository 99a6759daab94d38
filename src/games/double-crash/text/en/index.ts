import type { GameText } from '../../../../engine/text';
import { caps } from '../../../../equipment/lettering';
import { dictionaryText } from '../../../../equipment/text/en/dictionary';
import { counted } from '../../../../equipment/text/en/grammar';
import { dutyOf, LAST_ROUND, salvoSize } from '../../crashes';
import type { Endings } from '../../ending';
import type { Mark } from '../../marks';
import type { DoubleCrash, Fault, Move, Shot } from '../../shapes';

const faults: Record<Fault, (name: string) => string> = {
  timedOut: (name) => `${name} ran out of time.`,
  resigned: (name) => `${name} gave up.`,
  left: (name) => `${name} left the game.`,
  badTarget: (name) => `${name}’s target was not a five-letter dictionary word.`,
  falseReply: (name) => `${name} gave a false reply.`,
};

function shot({ word, crashes }: Shot): string {
  if (crashes === null) return `${caps(word)}, no reply yet`;
  return `${caps(word)}, ${counted(crashes, 'crash', 'crashes')}`;
}

const endings: Endings = {
  faults,
  challengedWins: (name) => `Both ran out of time, and ${name} wins as the challenged player.`,
  drawn: `Neither word was found in ${LAST_ROUND} salvos.`,
  found: (name, round) => `${name} found the word with salvo ${round}.`,
  firedFirst: (name) => `Both found the word in the same place, and ${name} fired first.`,
  placedHigher: (name) => `Both found the word, and ${name} had it higher in the salvo.`,
};

const marks: Record<Mark, string> = { open: 'possible', out: 'ruled out', sure: 'certain' };

const board = {
  shot,
  endings,
  target: (word: string): string => `Target: ${caps(word)}`,
  hiddenTarget: 'Target hidden',
  noTarget: 'No target yet',
  shotsBy: (name: string): string => `${name}’s shots`,
  incoming: 'Their shots',
  ownShots: 'Your shots',
  noShots: 'No shots yet.',
  salvoNumber: (round: number): string => `Salvo ${round}`,
  targetAdvice: (name: string): string =>
    `Choose the English word that ${name} has to find. Only this device can read it.`,
  crashAdvice: 'Each guess is told its crashes: how many of its letters are in exactly the right place.',
  example: { label: 'For example, against SPEED:', target: 'speed', guesses: ['erase', 'seeds', 'steep'] },
  lostTarget: 'This seat’s target was chosen on another device, so it can’t be read here.',
  letters: 'Letters',
  keysHelp: 'Type the letters. The left and right arrows move between words or places, and Enter confirms.',
  erase: 'Delete a letter',
  slot: (place: number, word: string): string => `Word ${place}: ${word ? caps(word) : 'empty'}`,
  grid: {
    toggle: 'Grid',
    back: 'Type',
    title: 'Letter grid',
    place: (place: number, letters: string[]): string => `Place ${place}: ${caps(letters.join(' '))}`,
    key: (letter: string, mark: Mark): string => `${caps(letter)}, ${marks[mark]}`,
    advice: 'Tap once to rule out, twice if sure',
  },
  fill: 'Random',
  confirm: {
    typeTarget: 'Type five letters',
    typeMore: (count: number): string => `Type ${counted(count, 'more word')}`,
    unknown: (word: string): string => `${caps(word)} is not an English word`,
    target: (word: string): string => `Hide ${caps(word)}`,
    salvo: (round: number): string => `Fire salvo ${round}`,
    resign: 'Forfeit the game',
  },
};

export type BoardText = typeof board;

function advise(move: Move): string | undefined {
  if (move.type === 'target') return `Make ${caps(move.note.text ?? '')} your secret word.`;
  return move.type === 'salvo' ? `Fire ${move.words.map(caps).join(', ')}.` : undefined;
}

export const text: GameText<DoubleCrash> & { board: BoardText } = {
  board,

  ask(view) {
    const duty = dutyOf(view, view.viewer);
    if (duty === 'target') return 'Choose your secret word';
    if (duty === 'salvo') return `Fire a salvo of ${salvoSize(view.round)} words`;
    return duty === 'reply' ? 'Counting the crashes' : 'Showing your word';
  },

  announce(event, nameOf) {
    const name = nameOf(event.seat);
    switch (event.type) {
      case 'target':
        return `${name} has chosen a target.`;
      case 'salvo':
        return `${name} has fired a salvo.`;
      case 'reply':
        return `${name}’s salvo: ${event.shots.map(shot).join('; ')}.`;
      case 'open':
        return `${name}’s target was ${caps(event.target)}.`;
      case 'fault':
        return faults[event.fault](name);
    }
  },

  advise,
  refusals: {
    notNow: () => 'That is not what the game is waiting for.',
    targetFirst: () => 'Choose your target word first.',
    notFiveLetters: (word) =>
      word ? `${caps(word)} does not have five letters.` : 'Name a five-letter word.',
    notAWord: (word) => `${caps(word)} is not in the English dictionary.`,
    salvoSize: (size) => `This salvo needs exactly ${size} words.`,
    badReply: () => 'A reply is a number from 0 to 5 for each word.',
    notOwnTarget: () => 'That is not your target word.',
  },

  options: {},

  commands: [
    { example: '/target speed', meaning: 'Choose your secret word. Nobody else sees this line.' },
    { example: '/salvo erase deeps seeds', meaning: 'Fire a salvo' },
    { example: '/resign', meaning: 'Give up, in place of your move' },
  ],

  holdings: { target: { label: 'Secret word', name: caps } },
  leaving: 'You will forfeit the game.',

  rules: {
    gist: [
      'Each of you hides a five-letter English word, and fires salvos of guesses at the other’s.',
      'Each guess is told its crashes: how many letters are in exactly the right place.',
      'The first to crash all five letters wins.',
    ],
    sections: [
      {
        title: 'Targets and salvos',
        paragraphs: [
          'Choose your target, and then fire a salvo of 6 words. Later salvos have 5, then 4, then 3 words from there on. You both fire in the same round, and the replies come once both salvos are in.',
          'Targets and guesses must be five-letter words from the dictionary. Repeated letters and repeated guesses are allowed. You don’t see your rival’s first salvo until you have chosen your target.',
        ],
      },
      {
        title: 'Crashes',
        paragraphs: [
          'Two words crash once for each place in which they have the same letter, so a reply runs from 0 to 5. A right letter in the wrong place counts for nothing. Against SPEED, ERASE gets 0, DEEPS 1, SEEDS 2 and STEEP 3.',
          'The letter grid is your own notepad. It crosses out the letters of every guess that got 0, place by place, and leaves the rest of the reasoning to you.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'A guess with five crashes wins. If you both have one in the same round, the one nearer the start of its salvo wins, so put your best guess first. If that is level too, the salvo that reached the table first wins. On a shared device you take turns to fire first.',
          `After ${LAST_ROUND} salvos each with no hit, the game is a draw. The score shown is each player’s best reply, and decides nothing. There is no trophy, but the winner earns A$25 of play money, unless it is a duel.`,
        ],
      },
      {
        title: 'Fair play',
        paragraphs: [
          'Only your own device can read your target, and it makes your replies for you. After a hit or the last salvo, both targets are opened and every reply is checked. A false reply loses, as does a target that is not in the dictionary. If both players are at fault, neither wins.',
          'You also lose by giving up, leaving or running out of time, and then the targets stay hidden. If you both run out of time in the same round, neither wins. A bot or substitute who takes over a seat can’t read its target, and has to forfeit.',
        ],
      },
      {
        title: 'As a duel',
        paragraphs: [
          'The first seat challenges the second. If you both run out of time in the same round, the challenged player wins. Nobody may stand in for a player, and the winner earns no A$.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `Double Crash is rule 1250.12 of Ackanomic, by Guy Fawkes (Robert Shimmin). ${dictionaryText.credits}`,
  },
};
