import type { Refusal, Seat, Tagged } from '../engine/game';
import { promptFor } from '../engine/play';
import { readCommand, type Command } from './commands';
import { Host } from './host/host';
import type { Referee } from './host/referee';
import type { LobbyChange } from './lobby';
import { describeMatch, isAnswerable, openPrompts } from './match/describe';
import { cleanText, MAX_CHAT_LENGTH } from './names';
import type { Role, Room } from './room';
import type { Answer, TableSession, TableState } from './state';

/** What the screen holds: it turns a player's actions into tasks for the room, and publishes the result. */
export class Table implements TableSession {
  state: TableState;
  private readonly listeners = new Set<(state: TableState) => void>();

  constructor(
    readonly room: Room,
    private readonly role: Role,
  ) {
    this.state = this.describe();
    room.afterTask = async () => {
      if (!room.closed) await role.followUp();
      this.publish();
    };
    void room.run(() => undefined);
  }

  subscribe(listener: (state: TableState) => void): () => void {
    this.listeners.add(listener);
    listener(this.state);
    return () => this.listeners.delete(listener);
  }

  edit(change: LobbyChange): Answer {
    return this.room.run(() => this.role.request({ type: 'edit', change }));
  }

  play(seat: Seat, move: Tagged): Answer {
    return this.room.run(async () => {
      const { copy, kit } = this.room;
      if (!copy || !kit) return { code: 'noMatch' };
      if (copy.settled) return { code: 'matchOver' };
      if (copy.ledger.paused) return { code: 'paused' };
      const prompt = promptFor(openPrompts(copy), seat, move);
      const sight = copy.frame?.sights.find(({ viewer }) => viewer === seat);
      if (!prompt || !sight || !copy.seats.includes(seat)) return { code: 'notYourTurn' };
      if (!isAnswerable(copy, prompt)) return { code: prompt.sealed ? 'alreadySealed' : 'notYourTurn' };
      const refusal = kit.rules.check(sight.view, move);
      if (refusal) return refusal;
      await copy.outbox.addMove(prompt, move);
      await copy.save();
      return undefined;
    });
  }

  leaveSeat(seat: Seat): Answer {
    return this.room.run(async () => {
      const { copy, running } = this.room;
      if (!running || !copy?.seats.includes(seat)) return { code: 'noMatch' };
      await copy.outbox.addLeave(seat);
      await copy.save();
      return undefined;
    });
  }

  say(from: string, typed: string, to?: string): Answer {
    return this.room.run(async () => {
      const { lobby, chat, me } = this.room;
      const text = cleanText(typed);
      if (text.length > MAX_CHAT_LENGTH) return { code: 'tooLong', detail: String(MAX_CHAT_LENGTH) };
      if (!text) return undefined;
      const author = lobby?.people.find(({ id, device }) => id === from && device === me);
      const recipient = lobby?.people.find(({ id }) => id === to);
      if (!lobby || !author || (to !== undefined && !recipient)) return { code: 'noSuchPerson' };
      const letter = await chat.write(lobby, author, text, recipient);
      return letter
        ? this.role.request({ type: 'chat', letter })
        : { code: 'unknownPerson', detail: recipient?.name };
    });
  }

  async enter(from: string, text: string, to?: string): Promise<Refusal | 'help' | undefined> {
    const { kit, lobby } = this.room;
    if (!kit || !lobby) return { code: 'offline' };
    const command = readCommand(text, kit.notation, lobby.people);
    switch (command.type) {
      case 'help':
        return 'help';
      case 'refused':
        return command.refusal;
      case 'talk':
        return this.say(from, command.text, command.to ?? to);
      case 'move':
        return this.play(
          this.state.match?.seats.findIndex(({ person }) => person === from) ?? -1,
          command.move,
        );
      default: {
        const refusal = await this.obey(command);
        // The table sees the command, and so knows who changed what.
        if (!refusal) await this.say(from, text);
        return refusal;
      }
    }
  }

  start(): Answer {
    return this.asHost((host) => host.start());
  }

  pause(paused: boolean): Answer {
    return this.asReferee((referee) => referee.pause(paused));
  }

  cover(seat: Seat): Answer {
    return this.asReferee((referee) => referee.cover(seat));
  }

  toLobby(): Answer {
    return this.asHost((host) => host.toLobby().then(() => undefined));
  }

  wake(): void {
    this.role.wake();
  }

  async quit(): Promise<void> {
    await this.room.run(async () => {
      if (this.role instanceof Host && this.room.running) await this.role.toLobby();
      this.role.quit();
      this.stop();
      await this.room.forget();
    });
  }

  async close(): Promise<void> {
    await this.room.run(() => {
      this.stop();
    });
  }

  private obey(command: Command): Answer {
    if (command.type === 'options') return this.edit({ type: 'options', options: command.options });
    if (command.type === 'bot') return this.edit({ type: 'addBot' });
    if (command.type === 'pause') return this.pause(true);
    return this.state.match?.phase === 'paused' ? this.pause(false) : this.start();
  }

  private asHost(act: (host: Host) => Answer): Answer {
    return this.room.run(() => (this.role instanceof Host ? act(this.role) : { code: 'hostOnly' }));
  }

  private asReferee(act: (referee: Referee) => Promise<void>): Answer {
    return this.asHost(async ({ referee }) => {
      if (!referee || !this.room.running) return { code: 'noMatch' };
      await act(referee);
      return undefined;
    });
  }

  private stop(): void {
    this.room.closed = true;
    this.listeners.clear();
    this.role.close();
  }

  private publish(): void {
    this.state = this.describe();
    for (const listener of this.listeners) listener(this.state);
  }

  private describe(): TableState {
    const { role } = this;
    const { code, broker, me, lobby, kit, copy, chat, refused } = this.room;
    const presence = role.presence();
    const match =
      copy && lobby && describeMatch(copy, lobby.options, { presence, deadlines: role.deadlines() });
    const hosting = role instanceof Host;
    return {
      code,
      broker,
      me,
      hosting,
      connection: role.connection,
      lobby,
      kit,
      presence,
      match,
      chat: chat.lines,
      refused,
    };
  }
}
