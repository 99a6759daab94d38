import type { Tagged } from '../../engine/game';
import { allowsHints } from '../../session/bots/hints';
import type { Room } from '../table/room.svelte';
import type { MatchView } from './match-view.svelte';

/** The hint that the viewer has asked for. It lasts no longer than the question that it answers. */
export class Hint {
  /** `move` is missing while the bot thinks, and `null` if it had nothing to say. */
  private asked = $state.raw<{ question: string; move?: Tagged | null }>();

  readonly allowed = $derived.by(() => allowsHints(this.room.state.lobby, this.room.state.kit));
  readonly available = $derived.by(() => this.allowed && !!this.shown.question && !this.shown.sent);

  private readonly current = $derived.by(() => {
    const { asked, shown } = this;
    if (!asked || !this.available || asked.question !== shown.question) return undefined;
    // In a race, someone else's move can spoil it.
    return asked.move && this.room.state.kit.rules.check(shown.view, asked.move) ? undefined : asked;
  });

  readonly open = $derived(this.current !== undefined);
  readonly thinking = $derived(this.open && this.current?.move === undefined);

  /** Nothing where the bot's move would be no help to a person. */
  readonly advice = $derived.by(() => {
    const { view, players } = this.shown;
    const move = this.current?.move;
    return move ? this.room.text.advise?.(move, view, (seat) => players[seat]?.name ?? '') : undefined;
  });

  readonly move = $derived((this.advice && this.current?.move) || undefined);

  constructor(
    private readonly room: Room,
    private readonly shown: MatchView,
  ) {}

  async ask(): Promise<void> {
    const { question, viewer } = this.shown;
    if (question === undefined || viewer === null) return;
    const asked = (this.asked = { question });
    const move = (await this.room.session.hint(viewer)) ?? null;
    if (this.asked === asked) this.asked = { question, move };
  }

  close(): void {
    this.asked = undefined;
  }

  async follow(): Promise<void> {
    const { move } = this;
    this.close();
    if (move) await this.shown.play(move);
  }
}
