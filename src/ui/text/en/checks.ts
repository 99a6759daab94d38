import { counted } from '../../../equipment/text/en/grammar';
import type { Check, Facts, Finding, Limit } from '../../fairness/checks';

interface Point {
  title: string;
  detail: string;
}

const times = (count: number): string => (count === 1 ? 'once' : `${count} times`);

const checks: Record<Check, (facts: Facts & { dealt: boolean }) => Point> = {
  record: () => ({
    title: 'Was the record left alone?',
    detail: 'Each entry is signed and tied to the one before, so none can be changed or taken out unnoticed.',
  }),
  authors: () => ({
    title: 'Did players make their own moves?',
    detail: 'A person’s move must carry the signature of their own device, and can count only once.',
  }),
  rules: () => ({
    title: 'Were the rules followed?',
    detail: 'The moves were played through by the game’s rules, to see that each was allowed and in turn.',
  }),
  shuffle: ({ dealt, shufflers }) => ({
    title: dealt ? 'Was the deal left to chance?' : 'Were any draws and rolls fair?',
    detail: `${dealt ? 'Every card' : 'Anything drawn or rolled'} must come from a shuffle that was locked in beforehand.${
      shufflers > 0 ? ` The host and ${counted(shufflers, 'other device')} each had a part in it.` : ''
    }`,
  }),
  views: () => ({
    title: 'Were you shown the real cards?',
    detail: 'After each hand, all that this device had been shown was compared with the real deal.',
  }),
  secrets: ({ sealedRounds }) => ({
    title: 'Did secret moves stay as they were sealed?',
    detail: `Moves made at the same time are sealed first and opened together.${
      sealedRounds > 0 ? ` This match had ${counted(sealedRounds, 'such round')}.` : ''
    }`,
  }),
  office: () => ({
    title: 'Did the host change properly?',
    detail: 'A new host must be handed the table, be voted in, or take over openly where the rules allow it.',
  }),
};

const limits: Record<Limit, (facts: Facts) => Point> = {
  oneDevice: () => ({
    title: 'One device checked itself',
    detail:
      'Nobody else’s device was there to witness this match, and none can tell who looked at the screen.',
  }),
  peeking: () => ({
    title: 'Whether the host peeked',
    detail:
      'The host’s device deals, so a host who digs into their browser could see the cards. They could not change one.',
  }),
  collusion: () => ({
    title: 'Two devices working together',
    detail:
      'Devices hold parts of each other’s secrets in case one drops out. Two could put their parts together.',
  }),
  clock: ({ timeouts }) => ({
    title: 'The host’s timekeeping',
    detail: `The host’s device says when time is up and who is away. That is recorded, but can’t be proved. ${
      timeouts > 0 ? `Time ran out ${times(timeouts)}.` : 'Nobody ran out of time.'
    }`,
  }),
  bots: () => ({
    title: 'Whether the bots did their best',
    detail: 'The host’s device chooses their moves. The checks show only that those were allowed.',
  }),
  judgement: () => ({
    title: 'What people say and decide',
    detail: 'No check can weigh a judge’s ruling, or hear what friends tell each other.',
  }),
};

const findings: Record<Finding, string> = {
  passed: 'Yes',
  partial: 'Yes, as far as it was checked',
  failed: 'No',
};

export const checksText = {
  found: 'What was found',
  checked: 'What was checked',
  unchecked: 'What can’t be checked',
  logDamaged:
    'Part of the record on this device can no longer be read. The verdict is the one reached when it was stored.',
  checks,
  findings,
  limits,
};
