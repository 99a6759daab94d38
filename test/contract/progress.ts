import { expect } from 'vitest';
import type { Prompt } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import type { Play } from '../../src/engine/play';
import {
  ATTENTIVE,
  type Manners,
  type Match,
  playMatch,
  playMatches,
  replay,
  UNRULY,
  usualMatches,
} from './matches';
import { expectEqual, fingerprintOf } from './quick';
import { expectSoundRewards } from './rewards';
import { type Step, viewersOf } from './steps';
import type { Subject } from './subject';

function everythingSeen(play: Play): string {
  const sights = viewersOf(play).map((viewer) => [play.view(viewer), play.events(viewer)]);
  return fingerprintOf([sights, play.prompts, play.scores(), play.outcome]);
}

function expectSoundEnding(play: Play | undefined): void {
  const seats = play?.seats ?? 0;
  const winners = play?.outcome?.winners;
  expect(winners, 'winners are seats, in ascending order').toEqual(
    range(seats).filter((seat) => winners?.includes(seat)),
  );
  expect(play?.scores().map(Number.isFinite), 'every seat has a score').toEqual(range(seats).map(() => true));
  if (play) expectSoundRewards(play);
}

export function endsAndReplays(subject: Subject): void {
  for (const [seed, manners] of [ATTENTIVE, UNRULY, ATTENTIVE].entries()) {
    const seen: string[] = [];
    const { options, steps } = playMatch(subject, seed, manners, (play) => seen.push(everythingSeen(play)));
    let index = 0;
    let end: Play | undefined;
    for (const { play } of replay(subject, JSON.parse(JSON.stringify({ options, steps })) as Match)) {
      expectEqual(everythingSeen(play), seen[index], `seed ${seed} replays step ${index}`);
      index++;
      end = play;
    }
    expectSoundEnding(end);
  }
}

const nameOf = ({ id, seat }: Prompt): string => `${id} to seat ${seat}`;

function isSettledBy(step: Step, prompt: Prompt, all: Prompt[]): boolean {
  if (step.type === 'resolve') return prompt.id === step.prompt;
  if (step.type !== 'move' || step.seat !== prompt.seat || prompt.optional) return false;
  return all.filter(({ seat }) => seat === prompt.seat).length === 1;
}

export function neverRepeatsAPrompt(subject: Subject): void {
  for (const match of usualMatches(subject)) {
    const closed = new Set<string>();
    const repeated: string[] = [];
    let before: Prompt[] = [];
    for (const { play, last } of replay(subject, match)) {
      const open = play.prompts.map(nameOf);
      for (const prompt of before) {
        if (!open.includes(nameOf(prompt)) || isSettledBy(last, prompt, before)) closed.add(nameOf(prompt));
      }
      repeated.push(...open.filter((name, index) => closed.has(name) || open.indexOf(name) < index));
      before = play.prompts;
    }
    expect(repeated, 'prompts put twice').toEqual([]);
  }
}

/** A check that matches end when everyone has these manners. */
export const endsWhen =
  (manners: Partial<Manners>) =>
  (subject: Subject): void => {
    for (const { end } of playMatches(subject, [{ ...ATTENTIVE, ...manners }])) expectSoundEnding(end);
  };
