import type { Minute } from '../../../engine/log/minutes';
import type { Ending, Remedy } from '../../../engine/log/schemas';
import type { Pace } from '../../../engine/pace';
import { datesIn } from '../dates';
import { motionPeriod } from '../durations';
import { isolate } from '../isolate';
import { listNames } from './names';

const dates = datesIn('en');
const period = (pace: Pace): string =>
  motionPeriod(pace, { aMinute: 'a minute', minutes: 'minutes', days: 'days' });

const remedies: Record<Remedy, string> = {
  playOn: 'Play on',
  exhibition: 'Make it an exhibition',
  end: 'End with no result',
};

const endings: Record<Ending, { title: string; advice: string }> = {
  moribund: {
    title: 'The match was moribund',
    advice: 'Fewer than a third objected, so it ended with no winner.',
  },
  dispute: { title: 'The dispute ended the match', advice: 'It has no result.' },
};

function news(minute: Minute, nameOf: (seat: number) => string): string {
  switch (minute.kind) {
    case 'prize':
      return minute.amount > 0 ? `The prize is now A$${minute.amount}.` : 'The host has withdrawn the prize.';
    case 'exhibition':
      return 'The host has made this an exhibition: trophies count, but no points or A$.';
    case 'award':
      return `${minute.from === undefined ? 'The host' : isolate(nameOf(minute.from))} gives ${isolate(nameOf(minute.seat))} a FairPlay Award.`;
    case 'moribund':
      return minute.result === 'withdrawn'
        ? 'The host has changed their mind: the match is not moribund.'
        : 'A third of the players objected, so the match is not moribund.';
    case 'dispute':
      if (minute.result === 'withdrawn') return 'The dispute was withdrawn.';
      return `The dispute is settled: play on${minute.result === 'exhibition' ? ', as an exhibition' : ''}.`;
  }
}

export const tableRulesText = {
  title: 'Table rules',
  menuHint: 'Stakes, disputes and FairPlay Awards.',
  stakesAre: (gist: string): string => `Stakes: ${gist}`,
  challenges: (name: string): string => `${isolate(name)} is the challenger.`,
  news,
  endings,
  exhibition: {
    action: 'Declare an exhibition',
    question: 'Make this an exhibition?',
    detail: 'Trophies still count, but no points or A$ change hands. This can’t be undone.',
    hint: 'Play on for no points or A$.',
  },
  moribund: {
    action: 'Declare it moribund',
    question: 'Declare the match moribund?',
    detail: (pace: Pace): string =>
      `It ends with no winner in ${period(pace)}, unless a third of its players object. Play goes on meanwhile.`,
    hint: 'End a stalled match, unless a third object.',
    instead: 'Let the players decide',
    title: 'The host calls this match moribund.',
    threat: (more: number, some: boolean): string =>
      `It ends with no winner unless ${more}${some ? ' more' : ''} ${more === 1 ? 'player objects' : 'players object'}.`,
    who: 'Who is answering?',
    object: 'Object',
    agree: 'Let it end',
    objected: 'Objected',
    agreed: 'Agreed',
    recall: 'Call it off',
    hide: 'Hide',
  },
  dispute: {
    action: 'Raise a dispute',
    hint: 'Pause play until the table settles it.',
    from: 'Who is raising it?',
    reason: 'What is wrong?',
    against: 'Who is it about?',
    nobody: 'Nobody in particular',
    effect: (pace: Pace): string =>
      `Play and clocks stop for up to ${period(pace)} while the others vote, or an arbiter decides.`,
    submit: 'Pause and ask',
    title: (name: string, against: string | undefined): string =>
      against
        ? `${isolate(name)} disputes ${isolate(against)}’s play`
        : `${isolate(name)} has raised a dispute`,
    status: 'Paused for a dispute',
    remedies,
    vote: 'Vote',
    voteAs: (name: string): string => `Vote as ${isolate(name)}`,
    rule: 'Give the ruling',
    ruleAs: (name: string): string => `Rule as ${isolate(name)}`,
    majority: 'A change needs more than half of the votes.',
    awaited: (names: string[]): string =>
      names.length > 3 ? `${names.length} people are still to vote.` : `Still to vote: ${listNames(names)}.`,
    arbiterIs: (name: string): string => `${isolate(name)} is the arbiter.`,
    withdraw: 'Withdraw',
    appoint: 'Choose an arbiter',
    appointNow: 'Appoint',
    appointHint:
      'One person who is not in the dispute decides it, in place of a vote. If they don’t, play goes on.',
  },
  award: {
    action: 'Give a FairPlay Award',
    hint: 'For good sportsmanship. You have one a week.',
    spent: (until: number): string =>
      `This week’s is used up. You have another from ${dates.weekday(until)}.`,
    exhibition: 'There are none in an exhibition.',
    to: 'Who gets it?',
    detail: 'Everyone is told, and it goes in the club’s ledger. You can give one a week.',
    submit: 'Give the award',
  },
};
