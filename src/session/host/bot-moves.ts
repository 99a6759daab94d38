import type { Prompt, Seat, Tagged } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { Roster } from '../../engine/log/roster';
import type { Play } from '../../engine/play';
import { levelAt } from '../bots/levels';
import { secretSeed, type Thinker } from '../bots/thinker';
import type { MatchCopy } from '../match/copy';

interface Thought {
  prompt: string;
  /** The position that it is about. */
  step: number;
  roster: Roster;
  move?: Tagged;
}

/** The moves that a referee's bots are working out, or have ready. */
export class BotMoves {
  private readonly thoughts = new Map<Seat, Thought>();

  constructor(
    private readonly copy: MatchCopy,
    private readonly kit: GameKit,
    private readonly thinker: Thinker,
    private readonly onReady: () => void,
  ) {}

  /** Sets bots thinking about those of the prompts that need it, and says whether all have their moves. */
  prepare(play: Play, prompts: Prompt[]): boolean {
    for (const prompt of prompts) {
      const thought = this.thoughts.get(prompt.seat);
      if (!thought || !this.stillHolds(play, prompt, thought)) this.begin(play, prompt);
    }
    return prompts.every(({ seat }) => this.thoughts.get(seat)?.move);
  }

  /** For a seat that `prepare` has just found ready. */
  moveOf(seat: Seat): Tagged {
    const move = this.thoughts.get(seat)?.move;
    if (!move) throw new Error(`The bot in seat ${seat} is still thinking`);
    return move;
  }

  private isCurrent({ step, roster }: Thought): boolean {
    const { ledger, settled } = this.copy;
    return !settled && step === ledger.lastStep && roster === ledger.roster;
  }

  /** A race never stands still, so there a move holds for as long as it is legal. */
  private stillHolds(play: Play, { id, seat, race }: Prompt, thought: Thought): boolean {
    if (thought.prompt !== id) return false;
    return this.isCurrent(thought) || (!!race && !(thought.move && play.refusal(seat, thought.move, id)));
  }

  private begin(play: Play, { id, seat, race }: Prompt): void {
    const { copy, kit, thoughts } = this;
    const { ledger } = copy;
    const [view, notes] = [play.view(seat), copy.desk.readBy(seat)];
    const move = kit.rules.clerk?.(view, notes);
    const thought: Thought = { prompt: id, step: ledger.lastStep, roster: ledger.roster, move };
    thoughts.set(seat, thought);
    if (move) return;

    const puzzle = { view, notes, level: levelAt(ledger, seat, kit, play.options), seed: secretSeed() };
    const wanted = (): boolean => thoughts.get(seat) === thought && (!!race || this.isCurrent(thought));
    void this.thinker.think({ kit, puzzle, wanted }).then(
      (found) => {
        thought.move = found;
        if (found) this.onReady();
      },
      (error: unknown) => {
        // So that the next look tries again, with another seed.
        if (thoughts.get(seat) === thought) thoughts.delete(seat);
        throw error;
      },
    );
  }
}
