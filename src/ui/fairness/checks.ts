import type { Entry } from '../../engine/log/entries';
import type { BreachCode } from '../../engine/log/verdict';
import type { MatchSummary } from '../../session/records';

export type Check = 'record' | 'authors' | 'rules' | 'shuffle' | 'views' | 'secrets' | 'office';
/** `partial` is right as far as the audit got. */
export type Finding = 'passed' | 'partial' | 'failed';
export type Limit = 'oneDevice' | 'peeking' | 'collusion' | 'clock' | 'bots' | 'judgement';

const CHECK_OF: Record<BreachCode, Check> = {
  malformed: 'record',
  badSignature: 'record',
  brokenChain: 'record',
  differentLogs: 'record',
  forgedMove: 'authors',
  reorderedMove: 'authors',
  outOfTurn: 'rules',
  illegalMove: 'rules',
  falseTimeout: 'rules',
  outOfOrder: 'rules',
  stackedDeck: 'shuffle',
  missingNonce: 'shuffle',
  wrongView: 'views',
  changedBid: 'secrets',
  copiedBid: 'secrets',
  rolledBackBid: 'secrets',
  falseTerm: 'office',
  duelJoined: 'rules',
  falseRuling: 'rules',
};

/** What a match's log holds. Counting it needs no rules, so it outlasts any change to the game. */
export interface Facts {
  /** The keys of the devices that refereed at any time. */
  referees: string[];
  /** How many devices refereed or held a seat. */
  devices: number;
  /** How many other devices added to the shuffle. */
  shufflers: number;
  sealedRounds: number;
  timeouts: number;
  /** How many times the referee changed. */
  terms: number;
}

export function factsOf({ players, referee }: MatchSummary, log: readonly Entry[]): Facts {
  const said = log.map(({ says }) => says);
  const count = (type: Entry['says']['type']): number => said.filter((says) => says.type === type).length;
  const referees = said.flatMap((says) =>
    says.type === 'start' || says.type === 'term' ? says.referee : [],
  );
  if (referee?.key) referees.push(referee.key);
  const first = said.flatMap((says) => (says.type === 'start' ? says.cards : []));
  const keys = new Set([...referees, ...[...first, ...players].flatMap(({ key }) => key ?? [])]);
  return {
    referees,
    devices: keys.size,
    shufflers: new Set(said.flatMap((says) => (says.type === 'nonce' ? says.device : []))).size,
    sealedRounds: count('resolve'),
    timeouts: count('timeout'),
    terms: count('term'),
  };
}

/** The checks that this match gave cause for, and how each came out. `attended` is false for one from a file. */
export function checksOf(
  match: MatchSummary,
  facts: Facts,
  attended: boolean,
): { check: Check; finding: Finding }[] {
  const { verdict, dealt, players } = match;
  const failed = verdict.problem && CHECK_OF[verdict.problem.code];
  const wasGuest = players.some(
    ({ mine, key }) => mine && key !== undefined && !facts.referees.includes(key),
  );
  const made: [Check, boolean][] = [
    ['record', true],
    ['authors', true],
    ['rules', true],
    ['shuffle', true],
    ['views', dealt && attended && wasGuest],
    ['secrets', facts.sealedRounds > 0],
    ['office', facts.terms > 0],
  ];
  const others = verdict.status === 'verified' ? 'passed' : 'partial';
  return made
    .filter(([check, applies]) => applies || check === failed)
    .map(([check]) => ({ check, finding: check === failed ? 'failed' : others }));
}

/** What no audit could show of this match. */
export function limitsOf({ dealt, players }: MatchSummary, facts: Facts): Limit[] {
  const networked = facts.devices > 1;
  const limits: [Limit, boolean][] = [
    ['oneDevice', facts.devices === 1],
    ['peeking', networked && dealt],
    ['collusion', facts.devices > 2 && (dealt || facts.sealedRounds > 0)],
    ['clock', networked],
    ['bots', players.some(({ bot }) => bot)],
    ['judgement', true],
  ];
  return limits.filter(([, applies]) => applies).map(([limit]) => limit);
}
