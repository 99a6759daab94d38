import { readCommand, type Command } from '../../session/commands';
import { addresseesAt } from '../../session/letters/addressees';
import { diceText } from '../../widgets/text';
import type { Room } from '../table/room.svelte';
import { chatText } from '../text';
import type { Directory } from './directory.svelte';
import { rollIn } from './roll';

/** A line that one person is typing. */
export class Draft {
  text = $state('');
  problem: string | undefined = $state();
  /** The game's answer to a command that only asked something, or where a `/w` went. */
  reply: string | undefined = $state();

  constructor(
    private readonly room: Room,
    private readonly directory: Directory,
    private readonly sender: string | undefined,
  ) {}

  /** `to` is empty for the whole table. */
  async send(to: string[]): Promise<'sent' | 'help' | 'kept'> {
    const line = this.text;
    if (!this.sender || !line.trim()) return 'kept';
    this.reply = undefined;
    const talk = this.talkIn(line);
    const request = talk && rollIn(talk.text);
    this.problem = request && 'problem' in request ? diceText.problems[request.problem] : undefined;
    if (this.problem) return 'kept';
    this.text = '';
    const answer = await this.room.session.enter(this.sender, line, to, this.room.titles);
    if (answer === undefined && talk?.to && talk.text) {
      const recipients = this.room.state.lobby.people.filter(({ id }) => talk.to?.includes(id));
      this.reply = chatText.whispered(this.directory.labelAll(recipients));
    }
    if (answer === undefined || answer === 'help') return answer ?? 'sent';
    if ('topic' in answer) {
      this.reply = await this.room.replyTo(answer.topic, answer.view);
      return 'sent';
    }
    this.problem = this.room.wordsFor(answer);
    this.text ||= line;
    return 'kept';
  }

  dismiss(): void {
    this.problem = this.reply = undefined;
  }

  private talkIn(line: string): Extract<Command, { type: 'talk' }> | undefined {
    const { state } = this.room;
    const addressees = addresseesAt(state, this.room.titles);
    const command = readCommand(line, state.kit.notation, addressees, { view: undefined, names: [] });
    return command.type === 'talk' ? command : undefined;
  }
}
