import type { Refusal, Seat } from '../engine/game';
import type { Petition } from '../engine/log/claims';
import type { Decree } from '../engine/log/minutes';
import { rulingStatement } from '../engine/log/motion';
import { MAX_REASON_LENGTH, type Remedy } from '../engine/log/schemas';
import type { Stakes } from '../engine/stakes';
import { Host } from './host/host';
import { changedStakes } from './lobby-edits';
import { giversAt, refusalOf } from './match/business';
import type { MatchCopy } from './match/copy';
import { cleanText } from './names';
import type { Room } from './room';
import type { Answer, TableRules } from './state';

/** Turns what people ask of the table, and not of the game, into signed claims and the referee's decrees. */
export class RulesDesk implements TableRules {
  constructor(private readonly room: Room) {}

  stake(change: Partial<Stakes>): Answer {
    const { room } = this;
    return room.run(async () => {
      const { copy, kit, role } = room;
      if (!copy || !kit || !room.running)
        return role.request({ type: 'edit', change: { type: 'stakes', stakes: change } });
      const before = copy.ledger.stakes;
      const stakes = changedStakes(before, change, kit.about);
      if ('code' in stakes) return stakes;
      if (stakes.prize > before.prize && stakes.occasion !== 'regular') return { code: 'noAwards' };
      const refusal = await this.decree({ type: 'stakes', stakes });
      if (!refusal && role instanceof Host) await role.keepPrize(stakes.prize);
      return refusal;
    });
  }

  declareMoribund(): Answer {
    return this.inMatch(async (copy) => {
      const refusal = await this.decree({ type: 'moribund' });
      const [own, sharer] = copy.seats.filter((seat) => copy.ledger.roster.peoplePlaying.includes(seat));
      // On a shared device there is no telling which of its players declared it.
      if (refusal || own === undefined || sharer !== undefined) return refusal;
      return this.petition(copy, own, { type: 'vote', motion: copy.ledger.head.index, remedy: 'end' });
    });
  }

  recallMoribund(motion: number): Answer {
    return this.inMatch(({ ledger }) =>
      ledger.disputed ? { code: 'motionClosed' } : this.decree({ type: 'settle', motion, remedy: 'playOn' }),
    );
  }

  dispute(seat: Seat, typed: string, against?: Seat): Answer {
    return this.inMatch((copy) => {
      const reason = cleanText(typed);
      if (!reason || reason.length > MAX_REASON_LENGTH) return { code: 'needsReason' };
      return this.petition(copy, seat, { type: 'dispute', reason, against });
    });
  }

  withdraw(seat: Seat, motion: number): Answer {
    return this.inMatch((copy) => this.petition(copy, seat, { type: 'withdraw', motion }));
  }

  vote(seat: Seat, motion: number, remedy: Remedy): Answer {
    return this.inMatch((copy) => this.petition(copy, seat, { type: 'vote', motion, remedy }));
  }

  appoint(motion: number, person: string): Answer {
    const { room } = this;
    return this.inMatch(() => {
      if (!room.hosting) return { code: 'hostOnly' };
      const { name, device } = room.lobby?.people.find(({ id }) => id === person) ?? {};
      if (!name || !device || room.role.presence()[device] !== 'here') return { code: 'arbiterAway' };
      return this.decree({ type: 'arbiter', motion, arbiter: { name, person, device } });
    });
  }

  rule(entry: number, remedy: Remedy): Answer {
    const { room } = this;
    return this.inMatch(async ({ ledger }) => {
      const { motion } = ledger.minutes;
      if (motion?.entry !== entry) return { code: 'motionClosed' };
      if (motion.arbiter?.device !== room.me) return { code: 'notYourSay' };
      const signature = await room.device.identity.sign(rulingStatement(motion, remedy));
      return room.role.request({ type: 'ruling', motion: entry, remedy, signature });
    });
  }

  award(from: Seat | undefined, to: Seat): Answer {
    return this.inMatch((copy) => {
      if (from === undefined) return this.decree({ type: 'award', to });
      const judges = giversAt(copy).some(({ seat }) => seat === from);
      return judges ? this.petition(copy, from, { type: 'award', to }) : { code: 'notYourSay' };
    });
  }

  private inMatch(act: (copy: MatchCopy) => Answer | Refusal): Answer {
    const { room } = this;
    return room.run(() => (room.copy && room.running ? act(room.copy) : { code: 'noMatch' }));
  }

  private async decree(decree: Decree): Answer {
    const { role } = this.room;
    if (!(role instanceof Host)) return { code: 'hostOnly' };
    return role.referee ? role.referee.decree(decree) : { code: 'noMatch' };
  }

  /** It is stored and sent as a move is, so it outlasts a reload, a dropped link or a new referee. */
  private async petition(copy: MatchCopy, seat: Seat, petition: Petition): Answer {
    if (!copy.seats.includes(seat)) return { code: 'notYourSay' };
    const refusal = refusalOf(copy, { ...petition, from: seat }, this.room.device.clock.now());
    if (refusal) return refusal;
    await copy.outbox.addWish(seat, { kind: 'petition', petition });
    await copy.save();
    return undefined;
  }
}
