import * as v from 'valibot';
import { isGenuine } from '../crypto/identity';
import { verify } from '../crypto/signing';
import type { Refusal } from '../engine/game';
import { readRecord } from './history';
import { Archive, type Kept } from './letters/archive';
import { composeLetter, concerns, openLetter, recipientsOf } from './letters/letter';
import type { Letter, Opened, Party, Posted } from './letters/letter';
import { barOn, pressAt } from './letters/press';
import { markKey } from './letters/threads';
import { isFair, type Luck } from './luck';
import { cleanName, cleanText, MAX_CHAT_LENGTH, MAX_RECIPIENTS, sameName } from './names';
import { KEYS } from './records';
import type { Room } from './room';
import type { Answer, ChatLine, ReadMarks } from './state';

const TOO_LONG: Refusal = { code: 'tooLong', detail: String(MAX_CHAT_LENGTH) };

/** A table's chat on one device: what it writes, what it accepts, and how far its people have read. */
export class Chat {
  readonly archive: Archive;
  lines: ChatLine[] = [];
  marks: ReadMarks = {};

  constructor(private readonly room: Room) {
    this.archive = new Archive(room.device, room.code);
  }

  async load(): Promise<void> {
    const { device, code } = this.room;
    await this.archive.load();
    this.marks = (await readRecord(device.store, v.record(v.string(), v.string()), KEYS.read(code))) ?? {};
    this.show();
  }

  /** Stores a letter as waiting. The device's role then sees it on its way. */
  async write(from: string, typed: string, to: string[]): Answer {
    const { lobby, device, code, me } = this.room;
    const { identity, clock } = device;
    const text = cleanText(typed);
    if (text.length > MAX_CHAT_LENGTH) return TOO_LONG;
    if (!text) return undefined;
    const author = lobby?.people.find((one) => one.id === from && one.device === me);
    if (!author) return { code: 'noSuchPerson' };
    const recipients = barOn(pressAt(this.room), to.length > 0) ?? (await this.partiesFor(to));
    if ('code' in recipients) return recipients;
    // The oldest go first when room runs out, so a clock that is set back must not make this one look old.
    const time = Math.max(Math.floor(clock.now()), this.archive.lastTimeOf(me) + 1);
    const sender = { id: from, name: author.name, key: me, boxKey: identity.boxKey };
    const body = composeLetter(identity, sender, recipients, text, time);
    const opened = openLetter({ body, signature: await identity.sign(['chat', code, body]) }, identity);
    if (!opened) return TOO_LONG;
    await this.keep([opened], true);
    return undefined;
  }

  /** Keeps the letters that are genuine, allowed and new, or that were waiting to be seen at the host, and gives them. */
  async receive(letters: Posted[]): Promise<Opened[]> {
    const { lobby, device, code, me, hosting } = this.room;
    const fresh = new Map<string, Opened & Partial<Kept>>();
    const devices = lobby?.cards.map(({ key }) => key) ?? [];
    for (const { luck, ...signed } of letters) {
      const plain = openLetter(signed, device.identity);
      if (!plain) continue;
      const { id, letter } = plain;
      const known = fresh.get(id) ?? this.archive.get(id);
      const welcome = hosting ? this.isByMember(letter) : concerns(letter, me) && !this.isImpostor(letter);
      if (!welcome || this.isBarred(letter)) continue;
      // A roll comes twice: as it is asked for, and with its luck. The first luck stands.
      const lucky = luck && letter.roll && !known?.posted.luck && (await isFair(id, luck, devices));
      if (known && !known.waiting && !lucky) continue;
      if (await verify(letter.from.key, ['chat', code, signed.body], signed.signature)) {
        fresh.set(id, (lucky ? openLetter({ ...signed, luck }, device.identity) : undefined) ?? plain);
      }
    }
    await this.keep([...fresh.values()]);
    return [...fresh.values()];
  }

  /** Adds the luck that this device has gathered as host. */
  async settle(id: string, luck: Luck): Promise<void> {
    const known = this.archive.get(id);
    const settled = known && openLetter({ ...known.posted, luck }, this.room.device.identity);
    if (settled) await this.keep([settled]);
  }

  isBarred(letter: Letter): boolean {
    return barOn(pressAt(this.room), recipientsOf(letter) !== undefined) !== undefined;
  }

  /** A host takes a letter only from someone at the table. They may have changed their name since, but not from another's. */
  isByMember({ from }: Letter): boolean {
    const people = this.room.lobby?.people ?? [];
    const author = people.find(({ id, device }) => id === from.id && device === from.key);
    if (!author) return false;
    return author.name === from.name || !people.some(({ name }) => sameName(name, cleanName(from.name)));
  }

  async markRead(reader: string | undefined, thread: string, line: string): Promise<void> {
    const { device, code } = this.room;
    this.marks = { ...this.marks, [markKey(reader, thread)]: line };
    await device.store.write([[KEYS.read(code), this.marks]]);
  }

  async forget(): Promise<void> {
    await this.archive.forget();
    await this.room.device.store.remove([KEYS.read(this.room.code)]);
  }

  /** A player who has moved to a new device is still the author of what the old one wrote. */
  private isImpostor({ from }: Letter): boolean {
    const { lobby, copy } = this.room;
    const person = lobby?.people.find(({ id }) => id === from.id);
    if (!person || person.device === from.key) return false;
    return !copy?.ledger.lines.some(({ roster }) =>
      roster.sitters.some((sitter) => sitter.person === from.id && sitter.device === from.key),
    );
  }

  private async partiesFor(ids: string[]): Promise<Party[] | Refusal> {
    const { lobby } = this.room;
    const parties: Party[] = [];
    if (new Set(ids).size > MAX_RECIPIENTS) return { code: 'groupTooLarge' };
    for (const id of new Set(ids)) {
      const person = lobby?.people.find((one) => one.id === id);
      if (!person) return { code: 'noSuchPerson' };
      if (!person.device) return { code: 'nobodyReads', detail: person.name };
      const card = lobby?.cards.find(({ key }) => key === person.device);
      if (!card || !(await isGenuine(card))) return { code: 'unknownPerson', detail: person.name };
      parties.push({ id, name: person.name, key: card.key, boxKey: card.boxKey });
    }
    return parties;
  }

  private async keep(letters: Opened[], waiting?: true): Promise<void> {
    if (letters.length === 0) return;
    await this.archive.put(letters, waiting);
    this.show();
  }

  private show(): void {
    this.lines = this.archive.all
      .map(({ line, waiting }) => (line && waiting ? { ...line, waiting } : line))
      .filter((line) => line !== undefined);
  }
}
