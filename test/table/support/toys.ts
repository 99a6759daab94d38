import * as v from 'valibot';
import { range } from '../../../src/engine/lists';

/** Each round everyone seals a number that may be changed until the close, and scores it. */
const tally = {
  about: { id: 'tally', minSeats: 2, maxSeats: 6, judges: 0 },
  rules: {
    version: 1,
    options: { rounds: { kind: 'integer', initial: 3, min: 1, max: 1000 } },
    move: v.object({ type: v.literal('pick'), number: v.number() }),
    setup: ({ seats, options }) => ({ left: options.rounds, scores: range(seats).map(() => 0) }),
    prompts: ({ left, scores }) => scores.map((_, seat) => ({ id: `pick-${left}`, seat, sealed: 'last' })),
    view: ({ left, scores }) => ({ left, scores: [...scores] }),
    choices: () => [],
    check: (_, { number }) => (number > 9 ? { code: 'tooHigh' } : undefined),
    apply(state, moves) {
      for (const { seat, move } of moves) state.scores[seat] += move.number;
      state.left--;
    },
    on() {},
    scores: ({ scores }) => scores,
    outcome: ({ left }) => (left === 0 ? { winners: [] } : undefined),
  },
  notation: { parse: () => undefined, format: ({ number }) => `pick ${number}` },
  bot: (_view, _level, { random }) => ({ type: 'pick', number: random(10) }),
};

/** The judge rolls a die for the first player, three times. */
const die = {
  about: { id: 'die', minSeats: 1, maxSeats: 2, judges: 1, maxAudience: 1 },
  rules: {
    ...tally.rules,
    options: {},
    move: v.object({ type: v.literal('roll') }),
    setup: ({ roles }) => ({ roles: [...roles], asked: 0, rolls: [] }),
    prompts: ({ roles, asked }) => [{ id: `roll-${asked}`, seat: roles.indexOf('judge') }],
    view: ({ roles, rolls }) => ({ roles, rolls: [...rolls] }),
    check: () => undefined,
    apply(state, _, table) {
      state.asked++;
      table.stir();
    },
    on: (state, { type }, table) => type === 'stirred' && state.rolls.push(1 + table.random(6)),
    scores: ({ roles }) => roles.map(() => 0),
    outcome: ({ rolls }) => (rolls.length === 3 ? { winners: [0] } : undefined),
  },
  notation: { parse: () => undefined, format: () => 'roll' },
  bot: () => ({ type: 'roll' }),
};

/** Games made to reach parts of the session with as few rules in the way as can be. */
export const toyKits = [tally, die];
