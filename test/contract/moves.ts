import * as v from 'valibot';
import { expect } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import type { Seat, Tagged } from '../../src/engine/game';
import { LEVELS, TOKEN_EFFORT } from '../../src/engine/kit';
import { range } from '../../src/engine/lists';
import { type Play, promptFor } from '../../src/engine/play';
import { rolesFor } from '../../src/engine/roles';
import { type Match, samplePositions, usualMatches } from './matches';
import { copyOf, expectEqual, someOf } from './quick';
import { fork, movesIn, type Step, take, viewersOf } from './steps';
import type { Subject } from './subject';
import { expectWorded } from './wording';

const POSITIONS = 60;
const MOVES_PER_SEAT = 20;

const askedSeats = ({ prompts }: Play): Seat[] => [...new Set(prompts.map(({ seat }) => seat))];

/** Moves that were legal somewhere, and so are well formed and mostly illegal elsewhere. */
function movesMade(matches: Match[]): Tagged[] {
  const moves = matches.flatMap(({ steps }) => steps.flatMap(movesIn).map(({ move }) => move));
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

function expectAccepted({ rules, notation }: Subject, play: Play, seat: Seat, move: Tagged): void {
  const said = `"${notation.format(move)}" from seat ${seat}`;
  expectEqual(v.parse(rules.move, move), move, `${said} passes the schema whole`);
  expectEqual(play.refusal(seat, move), undefined, `${said} is not refused`);
  const prompt = promptFor(play.prompts, seat, move);
  const step: Step = prompt?.sealed
    ? { type: 'resolve', prompt: prompt.id, moves: [{ seat, move }], seed: 0 }
    : { type: 'move', seat, move, seed: 0 };
  try {
    take(fork(play), step);
  } catch (cause) {
    throw new Error(`${said} does not apply`, { cause });
  }
}

export function acceptsWhatItOffers(subject: Subject): void {
  const random = seededChance(0);
  for (const { play } of samplePositions(subject).slice(0, POSITIONS)) {
    const asked = askedSeats(play);
    for (const viewer of viewersOf(play)) {
      const choices = subject.rules.choices(play.view(viewer));
      if (viewer === null || !asked.includes(viewer)) {
        expectEqual(choices, [], `choices for ${viewer}, who is not asked`);
        continue;
      }
      for (const move of someOf(choices, MOVES_PER_SEAT, random)) expectAccepted(subject, play, viewer, move);
    }
  }
}

export function acceptsItsBots(subject: Subject): void {
  const random = seededChance(0);
  for (const { play } of samplePositions(subject).slice(0, POSITIONS)) {
    if (play.betweenHands) continue;
    const { seat } = random.pick(play.prompts.filter(({ optional }) => !optional));
    for (const level of LEVELS)
      expectAccepted(
        subject,
        play,
        seat,
        subject.bot(play.view(seat), level, random, play.notebook.readBy(seat), TOKEN_EFFORT),
      );
  }
}

/** Tries the moves from every seat, all through the matches, and counts the refusals. */
function tryMoves(subject: Subject, moves: Tagged[]): number {
  const { rules, notation } = subject;
  const random = seededChance(0);
  let refusals = 0;
  for (const { play } of samplePositions(subject).slice(0, POSITIONS)) {
    const before = copyOf(play.state);
    for (const seat of range(play.seats)) {
      const view = play.view(seat);
      const choices = rules.choices(view);
      const offered = choices.map(notation.format);
      for (const move of someOf(moves, MOVES_PER_SEAT, random)) {
        // A board checks against the very view that it is showing.
        const reason = rules.check(view, move);
        if (reason) expectWorded(subject, reason);
        if (reason ?? play.refusal(seat, move)) refusals++;
        else if (choices.some(({ type }) => type === move.type)) {
          const text = notation.format(move);
          if (!offered.includes(text)) expect(offered, 'a legal move is offered').toContain(text);
        }
      }
      expectEqual(view, play.view(seat), 'the view after checking moves');
    }
    expectEqual(play.state, before, 'the state after checking moves');
  }
  return refusals;
}

export function refusesWithoutATrace(subject: Subject): void {
  const matches = usualMatches(subject);
  // Where a table's moves are all legal all the time, those of the largest table give it some to refuse.
  const largest = { ...subject, roles: rolesFor(subject.about, { player: subject.about.maxSeats }) };
  const refusals =
    tryMoves(subject, movesMade(matches)) || tryMoves(subject, movesMade(usualMatches(largest)));
  expect(refusals, 'moves refused').toBeGreaterThan(0);
}

export function roundTripsNotation(subject: Subject): void {
  const { notation } = subject;
  const made = usualMatches(subject).flatMap(({ steps }) => steps.flatMap(movesIn));
  expect(made).not.toEqual([]);
  for (const { seat, move } of new Map(made.map((one) => [JSON.stringify(one.move), one])).values()) {
    const text = notation.format(move);
    expectEqual(notation.parse(text, seat), { move }, `"${text}" reads back`);
    expectEqual(notation.parse(`  ${text} `, seat), { move }, `"${text}" reads back with stray spaces`);
    for (const typo of [text.slice(0, -1), `${text} ?`, text.split(' ')[0] ?? '']) {
      const parsed = notation.parse(typo);
      if (parsed && 'refusal' in parsed) expectWorded(subject, parsed.refusal);
    }
  }
  expect(notation.parse('')).toBeUndefined();
}
