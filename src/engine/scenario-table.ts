import type { Chance } from './chance';
import type { Happening, Prompt, Refusal, Seat, SeatMove, Tagged } from './game';
import { type Play, promptFor } from './play';

/** Takes moves one at a time, as a table of people gives them, and holds sealed ones until their round ends. */
export class ScenarioTable {
  /** In commit order. */
  private sealed: (SeatMove & { promptId: string })[] = [];

  constructor(
    readonly play: Play,
    private readonly chance: Chance,
  ) {}

  isAsked(seat: Seat): boolean {
    return this.play.prompts.some((prompt) => prompt.seat === seat && !this.isSpent(prompt));
  }

  refusal(seat: Seat, move: Tagged): Refusal | undefined {
    const prompt = promptFor(this.play.prompts, seat, move);
    return prompt && this.isSpent(prompt) ? { code: 'alreadySealed' } : this.play.refusal(seat, move);
  }

  /** Takes a move that has no refusal. */
  move(seat: Seat, move: Tagged): void {
    const prompt = promptFor(this.play.prompts, seat, move);
    if (prompt?.sealed) {
      this.sealed = this.sealed.filter((made) => made.seat !== seat || made.promptId !== prompt.id);
      this.sealed.push({ seat, move, promptId: prompt.id });
    } else {
      this.play.move(seat, move, this.chance);
    }
    this.resolveFullRounds();
  }

  /** Times out those who owe a move now, and not those whom that puts on turn. */
  timeOut(): void {
    for (const prompt of this.play.prompts) {
      if (!this.isOpen(prompt.id, prompt.seat)) continue;
      if (prompt.sealed) this.resolve(prompt.id);
      else if (!prompt.optional) this.play.happen({ type: 'timeout', seat: prompt.seat }, this.chance);
    }
    this.resolveFullRounds();
  }

  happen(happening: Happening): void {
    this.play.happen(happening, this.chance);
    this.resolveFullRounds();
  }

  private isOpen(promptId: string, seat: Seat): boolean {
    return this.play.prompts.some((prompt) => prompt.id === promptId && prompt.seat === seat);
  }

  private isAnswered({ id, seat }: Prompt): boolean {
    return this.sealed.some((made) => made.promptId === id && made.seat === seat);
  }

  private isSpent(prompt: Prompt): boolean {
    return prompt.sealed === 'first' && this.isAnswered(prompt);
  }

  private isFull(promptId: string): boolean {
    return this.play.prompts.every(
      (prompt) => prompt.id !== promptId || prompt.optional || this.isAnswered(prompt),
    );
  }

  private resolveFullRounds(): void {
    for (;;) {
      // A move lapses with its prompt, as when its author leaves.
      this.sealed = this.sealed.filter(({ promptId, seat }) => this.isOpen(promptId, seat));
      const full = this.sealed.find(({ promptId }) => this.isFull(promptId));
      if (!full) return;
      this.resolve(full.promptId);
    }
  }

  private resolve(promptId: string): void {
    const moves = this.sealed
      .filter((made) => made.promptId === promptId && this.isOpen(promptId, made.seat))
      .map(({ seat, move }) => ({ seat, move }));
    this.sealed = this.sealed.filter((made) => made.promptId !== promptId);
    this.play.resolve(promptId, moves, this.chance);
  }
}
