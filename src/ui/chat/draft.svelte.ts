import type { Room } from '../table/room.svelte';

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
    this.text = '';
    this.problem = this.reply = undefined;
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
}
