import { readCommand } from '../../session/commands';
import { diceText } from '../../widgets/text/dice.en';
import type { Room } from '../table/room.svelte';
import { rollIn } from './roll';

/** A line that one person is typing. */
export class Draft {
  text = $state('');
  /** The id of the person that it is private to, or empty for the whole table. */
  to = $state('');
  problem: string | undefined = $state();
  /** The game's answer to a command that only asked something. */
  reply: string | undefined = $state();

  constructor(
    private readonly room: Room,
    private readonly sender: string | undefined,
  ) {}

  async send(): Promise<'sent' | 'help' | 'kept'> {
    const line = this.text;
    if (!this.sender || !line.trim()) return 'kept';
    this.reply = undefined;
    this.problem = this.diceProblem(line);
    if (this.problem) return 'kept';
    this.text = '';
    const answer = await this.room.session.enter(this.sender, line, this.to || undefined);
    if (answer === undefined || answer === 'help') return answer ?? 'sent';
    if ('topic' in answer) {
      this.reply = this.room.replyTo(answer.topic, answer.view);
      return 'sent';
    }
    this.problem = this.room.wordsFor(answer);
    this.text ||= line;
    return 'kept';
  }

  private diceProblem(line: string): string | undefined {
    const { kit, lobby } = this.room.state;
    const command = readCommand(line, kit.notation, lobby.people, { view: undefined, names: [] });
    const request = command.type === 'talk' ? rollIn(command.text) : undefined;
    return request && 'problem' in request ? diceText.problems[request.problem] : undefined;
  }
}
