// The contract's checks are only worth having if they fail, so each is shown a game that breaks it.
import { expect, test } from 'vitest';
import type { Game } from '../../src/engine/game';
import { rules } from '../../src/games/hearts/rules';
import type { Hearts } from '../../src/games/hearts/shapes';
import { botsAreBlind } from './blindness';
import { conservesCards } from './conservation';
import { sendsPlainData } from './data';
import { acceptsItsBots, acceptsWhatItOffers, refusesWithoutATrace, roundTripsNotation } from './moves';
import { endsAndReplays, endsWhen, neverRepeatsAPrompt } from './progress';
import { keepsSecrets } from './secrecy';
import { loadSubject, type Subject } from './subject';
import { wordsRefusalsAndOptions } from './wording';

const sound = await loadSubject('hearts', 4);
const withRules = (changes: Partial<Game<Hearts>>): Subject => ({
  ...sound,
  rules: { ...rules, ...changes } as Game,
});
const withView = (extra: (state: Hearts['state']) => object): Subject =>
  withRules({ view: (state, viewer) => ({ ...rules.view(state, viewer), ...extra(state) }) });
const afterEachMove = (meddle: (state: Hearts['state']) => unknown): Subject =>
  withRules({
    apply(state, moves, table) {
      rules.apply(state, moves, table);
      meddle(state);
    },
  });
let calls = 0;

const SABOTAGE: [fault: string, check: (subject: Subject) => void, broken: Subject, complaint: RegExp][] = [
  [
    'a view that depends on earlier matches',
    endsAndReplays,
    withView(() => ({ calls: calls++ })),
    /replays step/,
  ],
  [
    'a prompt id used again',
    neverRepeatsAPrompt,
    withRules({ prompts: (state) => rules.prompts(state).map((prompt) => ({ ...prompt, id: 'go' })) }),
    /put twice/,
  ],
  [
    'an illegal choice',
    acceptsWhatItOffers,
    withRules({ choices: (view) => [...rules.choices(view), { type: 'play', card: 'QS' }] }),
    /offered, and refused/,
  ],
  [
    'a legal move that is not offered',
    refusesWithoutATrace,
    withRules({ choices: (view) => rules.choices(view).slice(0, 1) }),
    /legal move is offered/,
  ],
  [
    'a check that changes the view',
    refusesWithoutATrace,
    withRules({ check: (view, move) => rules.check(Object.assign(view, { target: 0 }), move) }),
    /view after checking/,
  ],
  [
    'a bot that breaks the rules at one level',
    acceptsItsBots,
    {
      ...sound,
      bot: (view, level, random) =>
        level === 'hard' ? { type: 'play', card: '2C' } : sound.bot(view, level, random),
    },
    /is not refused/,
  ],
  [
    'notation that loses a card',
    roundTripsNotation,
    {
      ...sound,
      notation: { ...sound.notation, format: (move) => sound.notation.format(move).replace('QS', 'KS') },
    },
    /reads back/,
  ],
  [
    'a view that shows who holds a card',
    keepsSecrets,
    withView(({ hands }) => ({ queen: hands.findIndex((hand) => hand.includes('QS')) })),
    /the view of/,
  ],
  [
    'a secret move told to everyone',
    keepsSecrets,
    withRules({
      apply(state, moves, table) {
        for (const { seat, move } of moves) {
          if (move.type === 'pass')
            table.say({ type: 'received', from: seat, cards: move.cards }, 'everyone');
        }
        rules.apply(state, moves, table);
      },
    }),
    /the events of/,
  ],
  [
    'a bot that peeks at one level',
    botsAreBlind,
    {
      ...withView(({ hands }) => ({ peek: hands.join() })),
      bot: (view, level, random) =>
        level === 'easy' ? { type: view.peek } : sound.bot(view, 'random', random),
    },
    /easy bot's choice/,
  ],
  ['a missing scramble', keepsSecrets, { ...sound, scramble: undefined }, /needs a scramble/],
  ['a scramble that does nothing', keepsSecrets, { ...sound, scramble: () => undefined }, /scramble changed/],
  ['a missing census', conservesCards, { ...sound, census: undefined }, /needs a census/],
  [
    'a census of nothing',
    conservesCards,
    { ...sound, census: () => ({ held: [], deck: [] }) },
    /cards counted/,
  ],
  ['a lost card', conservesCards, afterEachMove(({ hands }) => hands[0]?.pop()), /step 1: 1 \w+ lost/],
  ['a second queen', conservesCards, afterEachMove(({ hands }) => hands[0]?.push('QS')), /step 1: 1 QS made/],
  ['a set in a view', sendsPlainData, withView(() => ({ seen: new Set() })), /not plain data/],
  [
    'a view that shares the state',
    sendsPlainData,
    withView(({ played }) => ({ played })),
    /shares an object/,
  ],
  ['a field that the schema drops', sendsPlainData, withView(() => ({ extra: 1 })), /changed by its schema/],
  ['an ignored timeout', endsWhen({ timeout: 100 }), withRules({ on: () => undefined }), /never ends/],
  [
    'a leaver who stops the game',
    endsWhen({ leave: 100 }),
    withRules({
      on: (state) => void Object.assign(state, { stuck: true }),
      prompts: (state) => ('stuck' in state ? [] : rules.prompts(state)),
    }),
    /asks nobody/,
  ],
  [
    'a refusal with no text',
    refusesWithoutATrace,
    { ...sound, texts: [...sound.texts, { ...sound.texts[0], refusals: {} }] },
    /text of the refusal/,
  ],
  [
    'an option with no text',
    wordsRefusalsAndOptions,
    { ...sound, texts: [...sound.texts, { ...sound.texts[0], options: {} }] },
    /options with text/,
  ],
];

for (const [fault, check, broken, complaint] of SABOTAGE) {
  test(`the contract catches ${fault}`, () => expect(() => check(broken)).toThrow(complaint));
}
