import { expect } from 'vitest';
import { toHex } from '../../src/crypto/bytes';
import { readClaim } from '../../src/engine/log/claims';
import { entryHash, readEntry } from '../../src/engine/log/entries';
import { loadSummary } from '../../src/session/history';
import { loadLog } from '../../src/session/match/stored-log';
import type { Phone } from '../table/support/phone';
import type { World } from '../table/support/world';

const MOVES = ['move', 'bot', 'timeout', 'leave', 'resolve'];

/** Watches every packet and every write of a table for what must never happen, whatever the faults. */
export class Watchdog {
  private terms = 0;
  private readonly offences: string[] = [];
  /** By commitment, until some device has stored a close that lists it: bytes, and who must not be sent them. */
  private readonly secrets = new Map<string, { bytes: Buffer; keptFrom?: string }[]>();
  private readonly closed = new Set<string>();
  /** By phone: the index of each move that it has ever stored, by the hash of its entry. */
  private readonly storedMoves = new Map<Phone, Map<string, number>>();
  private readonly storedEntries = new Set<string>();

  constructor(private readonly world: World) {
    world.network.onSend = (packet) => this.inspect(packet);
    for (const phone of world.phones) {
      this.storedMoves.set(phone, new Map());
      phone.onStored = (key, value) => {
        if (key.startsWith('entry/')) this.noteEntry(phone, value);
        if (key.startsWith('notes/')) for (const item of value.outbox) this.noteClaim(item);
      };
    }
  }

  async checkEnd(survivors: Phone[]) {
    expect(this.offences).toEqual([]);
    const [{ match, ledger }] = survivors;
    const log = ledger.lines.map(({ hash }) => toHex(hash));
    for (const phone of survivors) {
      expect(phone.match, phone.name).toMatchObject({
        phase: 'over',
        head: match.head,
        outcome: match.outcome,
      });
      expect(phone.match.verdict.status).toBe('verified');
      const stored = await loadLog(phone.store, await loadSummary(phone.store, match.id));
      expect(stored.map((signed) => toHex(entryHash(signed)))).toEqual(log);

      const lost = [...this.storedMoves.get(phone)].filter(([hash, index]) => log[index] !== hash);
      const undone = phone.match.undone.map(({ entry }) => entry);
      expect(
        lost.filter(([, index]) => !undone.includes(index)),
        `lost on ${phone.name}`,
      ).toEqual([]);
      if (lost.length > 0) expect(this.terms).toBeGreaterThan(0);
    }
  }

  private noteEntry(phone: Phone, signed) {
    const { says, index } = readEntry(signed);
    this.storedEntries.add(toHex(signed.signature));
    if (says.type === 'term') this.terms++;
    if (MOVES.includes(says.type)) this.storedMoves.get(phone).set(toHex(entryHash(signed)), index);
    for (const { commitment } of says.type === 'close' ? says.commitments : []) {
      this.closed.add(toHex(commitment));
      this.secrets.delete(toHex(commitment));
    }
  }

  private noteClaim({ signed, opening }, spares = []) {
    const claim = readClaim(signed);
    const commitment = claim?.kind === 'commit' && toHex(claim.commitment);
    if (!commitment || this.closed.has(commitment)) return;
    const secrets = this.secrets.get(commitment) ?? [{ bytes: Buffer.from(opening) }];
    for (const { device, box } of spares) secrets.push({ bytes: Buffer.from(box), keptFrom: device });
    this.secrets.set(commitment, secrets);
  }

  private inspect(packet) {
    const { from, to, message } = packet;
    if (message.type === 'ping') return;
    if (message.type === 'claim' && message.spares) this.noteClaim(message, message.spares);
    const newest = message.type === 'log' && message.entries.at(-1);
    if (newest && !this.storedEntries.has(toHex(newest.signature))) {
      this.offences.push(`${from} sent an entry that nobody had stored`);
    }
    if (this.secrets.size === 0) return;
    const plain = Buffer.from(packet.plain);
    const receiver = this.world.phones.find(({ name }) => name === to).state.me;
    for (const { bytes, keptFrom = receiver } of [...this.secrets.values()].flat()) {
      if (keptFrom === receiver && plain.includes(bytes))
        this.offences.push(`${from} let ${to} read a sealed move`);
    }
  }
}
