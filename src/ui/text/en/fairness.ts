import type { BreachCode, RemarkCode } from '../../../engine/log/verdict';
import { counted } from '../../../equipment/text/en/grammar';
import type { Standing } from '../../fairness/standing';
import { isolate } from '../isolate';

const breaches: Record<BreachCode, string> = {
  malformed: 'Part of the record can’t be read.',
  badSignature: 'Part of the record wasn’t signed by the host.',
  brokenChain: 'The record was changed after it was written.',
  differentLogs: 'Players were shown different versions of the match.',
  forgedMove: 'A move was recorded that its player never made.',
  reorderedMove: 'A move was repeated, or put in the wrong place.',
  outOfTurn: 'A move was made out of turn.',
  illegalMove: 'A move broke the rules.',
  stackedDeck: 'The cards didn’t come from the shuffle that everyone agreed on.',
  missingNonce: 'A player’s part in the shuffle was left out.',
  wrongView: 'What this device was shown doesn’t match the real deal.',
  changedBid: 'A secret move was changed after it was sealed.',
  copiedBid: 'A secret move was copied from another player.',
  rolledBackBid: 'A secret move was swapped for an earlier one.',
  falseTimeout: 'A player was timed out when they shouldn’t have been.',
  falseTerm: 'Someone took over as host without the right to.',
  outOfOrder: 'Things happened in an order that the rules don’t allow.',
  duelJoined: 'Someone was let into a duel, which allows no latecomers or substitutes.',
  falseRuling: 'A vote, a ruling, an award or a change of stakes broke the table rules.',
};

const remarks: Record<RemarkCode, (name: string) => string> = {
  missingReveal: (name) => `${name} never showed their secret move, so it counted as running out of time.`,
  falseReveal: (name) => `${name} showed a different move from the one they sealed, so it didn’t count.`,
  illegalReveal: (name) => `${name}’s secret move broke the rules, so it didn’t count.`,
  droppedChange: (name) => `${name} changed their secret move, but the change wasn’t recorded.`,
  leftOut: (name) => `${name} was away when the cards were shuffled, so had no part in that.`,
};

interface Wording {
  label: string;
  explanation: string;
}

const withoutCards: Record<Standing, Wording> = {
  sealed: { label: 'Moves sealed', explanation: 'This device checks every move as it is made.' },
  verified: {
    label: 'Fair play verified',
    explanation: 'This device replayed the match. Every move was its player’s own, and followed the rules.',
  },
  unchecked: {
    label: 'Not fully checked',
    explanation:
      'Nothing wrong was found, but part of the match was never opened, or was played by earlier rules.',
  },
  broken: {
    label: 'Fairness check failed',
    explanation: 'This match can’t be trusted, so it has been stopped.',
  },
};

const withCards: Record<Standing, Wording> = {
  ...withoutCards,
  sealed: {
    label: 'Deal sealed',
    explanation:
      'The shuffle was locked in before any card was dealt. When the hand ends, this device checks every card and every move.',
  },
  verified: {
    label: 'Fair deal verified',
    explanation:
      'This device replayed each finished hand. The cards came from the agreed shuffle, and every move followed the rules.',
  },
};

export const fairnessText = {
  title: 'Fair play',
  standing: (standing: Standing, dealt: boolean): Wording => (dealt ? withCards : withoutCards)[standing],
  problem: (code: BreachCode, entry: number, name: string | undefined): string =>
    `${breaches[code]} It happened at entry ${entry} of the record.${name ? ` It affects ${isolate(name)}, who may be blameless.` : ''}`,
  remark: (code: RemarkCode, name: string): string => remarks[code](isolate(name)),
  remarkCount: (count: number): string => counted(count, 'note'),
  limit:
    'A host who digs into their own browser could peek at dealt cards, but could never change one unnoticed.',
  changes: 'Changes at the table',
  details: 'Technical details',
  checked: (dealt: boolean): string => (dealt ? 'Hands checked' : 'Steps checked'),
  entries: 'Entries in the record',
  matchId: 'Match',
  head: 'Fingerprint',
  headHint: 'Devices that show the same fingerprint hold the same record.',
};
