import type { GameText } from '../../../../engine/text';
import { dictionaryText } from '../../../../equipment/text/en/dictionary';
import { list } from '../../../../equipment/text/en/grammar';
import { wordnetCredits } from '../../../../equipment/text/en/wordnet';
import { LONGEST_WORD } from '../../answers';
import { MOST_CYCLES, MOST_TIED_CYCLES, MOST_TRIES } from '../../rules';
import type { Phase, Unassociation } from '../../shapes';

const ASKS: Record<Phase, string> = {
  start: 'Choose the first word',
  pose: 'Post a word, two steps away',
  vet: 'Are they directly linked?',
  guess: 'Find the link',
  open: 'Showing your link',
  rule: 'Judge the answers',
  over: 'The game is over',
};

const board = {
  goal: (target: number): string => `Playing to ${target}`,
  left: 'Left',
  judge: 'Judge',
  linker: 'Linker',
  heading: (round: number, name: string): string => `Round ${round} · Linker: ${name}`,
  unknown: '?',
  chain: (from: string, link: string | null, to: string): string =>
    to
      ? `From ${from} to ${to}. The link is ${link ?? 'hidden'}.`
      : `From ${from}, to a word that is still to come.`,
  example: { heading: 'For example', from: 'school', link: 'pupil', to: 'eye' },
  scoring: 'Any good link scores 1, or 2 if nobody else has it.',
  blank: '· · ·',
  waiting: {
    start: 'The judge is choosing the first word.',
    pose: 'The Linker is thinking of a word.',
    vet: 'Are the two words too close?',
    guess: 'The Confused are looking for the link.',
    open: 'The Linker is about to show the link.',
    rule: 'The answers are being judged.',
    over: '',
  } satisfies Record<Phase, string>,
  sentBack: (words: string[]): string => `Sent back as directly linked: ${list(words)}`,

  firstWord: 'A fairly common English word to begin on',
  begin: 'Begin',
  suggest: 'Suggest one',
  noSuggestion: 'The app knows no links from this word.',
  yourLink: (from: string): string => `Your secret link from “${from}”`,
  yourWord: 'The word it leads to',
  post: 'Post',

  vetQuestion: (from: string, to: string): string => `Do “${from}” and “${to}” go together by themselves?`,
  vetChoices: 'Your verdict',
  allow: 'No: let it stand',
  direct: 'Yes: send it back',
  vetAdvice: (linked: boolean): string =>
    linked
      ? 'Advice: the app’s word list does link them.'
      : 'Advice: the app’s word list has no direct link.',
  confirm: 'Confirm',

  guessLabel: (from: string, to: string): string => `What links “${from}” and “${to}”?`,
  seal: 'Seal',
  pass: 'I can’t find one',
  confirmPass: 'Pass this round',

  answers: 'Answers',
  ruleHint: 'Tap any word that does not link the two.',
  links: 'Links them',
  fails: 'Does not link',
  known: 'in the app’s word list',
  formOf: (word: string): string => `“${word}” counts as`,
  ownWord: 'Its own word',
  sameAs: (word: string): string => `Same as ${word}`,
  giveRuling: 'Give my ruling',

  linkerOf: (name: string): string => `${name} (Linker)`,
  noWord: 'No word stood this round.',
  stumped: 'Nobody found a link.',
  names: list,
  goOn: 'Next round',
  lastRound: 'Last round',
};

export type Words = typeof board;
export type Text = GameText<Unassociation> & { board: Words };

export const text: Text = {
  board,
  ask: ({ phase }) => ASKS[phase],
  announce(event) {
    if (event.type === 'posed') return `From “${event.from}” to “${event.to}”.`;
    if (event.type === 'sentBack') return `“${event.word}” is directly linked, and is sent back.`;
    return event.accepted.length > 0 ? `Accepted: ${list(event.accepted)}.` : 'The round ends with no link.';
  },
  refusals: {
    notNow: () => 'That belongs to another step of the round.',
    badWord: () => `Give a word of up to ${LONGEST_WORD} letters.`,
    notInDictionary: () => 'The first word must be in the English dictionary.',
    inPlay: () => 'The two words and their link must all differ.',
    sentBack: () => 'That word has been sent back already.',
    wrongNote: () => 'That link was noted for another word.',
    noSuchAnswer: () => 'Nobody gave that answer.',
  },
  options: { ceiling: { label: 'Most points needed to win' } },
  commands: [
    { example: '/start blue', meaning: 'As judge, choose the first word' },
    { example: '/pose wine via bottle', meaning: 'As Linker, post a word and note its link' },
    { example: '/allow', meaning: 'Let the Linker’s word stand' },
    { example: '/direct', meaning: 'Send it back as directly linked' },
    { example: '/link bottle', meaning: 'Seal your answer' },
    { example: '/pass', meaning: 'Give no answer' },
    {
      example: '/rule -cork ?glass cups=cup',
      meaning: 'Reject, abstain on or merge answers, and accept the rest',
    },
  ],
  holdings: { link: { label: 'Link' } },
  leaving: 'You drop out and can’t win. If you are the judge, the players vote from then on.',
  rules: {
    gist: [
      'The Linker posts a word that is joined to the last only by a hidden link: blue, (bottle), wine.',
      'Find a link for 1 point, or 2 if nobody else has it. A Linker who stumps everyone scores big.',
      'Lead with 5 points for each player, or 30, once all have been Linker as often.',
    ],
    sections: [
      {
        title: 'The Linker’s word',
        paragraphs: [
          'The judge picks the first word from the dictionary, or the app does if there is no judge. Players then take turns as Linker, in seat order, and the others are the Confused.',
          'That first word is English, as are the app’s suggestions and all that bots write or understand. After it, a table with no bots may play in any language.',
          'The Linker posts a word, the “uh? word”, and secretly notes a link that goes with both it and the word before. The two must not be linked themselves. School to eye is fine, by way of pupil, but school to teacher is not.',
          `A directly linked word is sent back with no penalty. After ${MOST_TRIES} of those the round passes with no score. Each round goes on from the last word that stood.`,
        ],
      },
      {
        title: 'Scoring',
        paragraphs: [
          'Each of the Confused seals one answer, or passes. Any word that links the two scores 1, whether or not it is the Linker’s. It scores 1 more if none of the other Confused gave it, except in a game of two.',
          'Case and spacing don’t matter, and forms of one word, such as cup and cups, are merged in the judging. So if three players answer bottle, Bottle and glass, all good, they score 1, 1 and 2.',
          'If nobody finds a link, a Linker whose own link is accepted scores one less than the number of players, the Linker included. If it is rejected or can’t be shown, the Linker loses 3.',
        ],
      },
      {
        title: 'Judging',
        paragraphs: [
          'A judge’s word is final. With no judge the players vote in secret: the Confused on whether a word is directly linked, and everyone on each answer but their own. A tie accepts. Merging two answers takes a majority of the Linker and those of the Confused who gave neither.',
          'The app’s list of compounds and synonyms gives advice, and never decides. Bots play from that list. They abstain on any answer that it lacks, unless it is not in the dictionary either.',
        ],
      },
      {
        title: 'Winning',
        paragraphs: [
          'The target is 5 points for each player, up to 30 or the number that the host chose. When everyone has been Linker equally often and someone has reached it, a player who leads alone wins.',
          `A tie plays another cycle, up to ${MOST_TIED_CYCLES}, after which nobody wins. The game also stops after a cycle in which no word stood, or after ${MOST_CYCLES} cycles, and then a sole leader wins.`,
          'The winner of a game that three or more started takes a Jade Grapefruit.',
        ],
      },
      {
        title: 'Running out of time, and leaving',
        paragraphs: [
          'A Linker who posts no word in time loses 3, unless they are away, and the round ends. A missing answer is a pass. A missing vote is not counted, and a silent judge accepts everything.',
          'A player who leaves drops out and no longer counts towards the target. The last one left wins. If the judge leaves, the players vote instead.',
        ],
      },
      dictionaryText.section,
    ],
    credits: `From rule 1250.19 of Ackanomic, written by The Gingham Wearer (Tom Walmsley). ${wordnetCredits} ${dictionaryText.credits}`,
  },
};
