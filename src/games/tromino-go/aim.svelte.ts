import type { Refusal } from '../../engine/game';
import { at } from '../../engine/lists';
import { sameSquare, type Square } from '../../equipment/grid';
import { PerRound } from '../../widgets/per-round.svelte';
import { Field } from './field';
import { check } from './legal';
import { dueIn, immobility, isMoving, optionsFor } from './placing';
import type { Move, Piece, Tromino, TrominoGo, View } from './shapes';
import { covers, samePlace, trominoesOver } from './tromino';

type Objection = Refusal<TrominoGo['refusal']>;

interface Draft {
  /** The piece picked up, in the moving phase. */
  lifted?: Piece;
  /** The squares last tapped, newest first, which the ghost covers. */
  taps: Square[];
  ghost?: Tromino;
}

const BLANK: Draft = { taps: [] };

/** When a square can't be covered at all, the reason that says most comes first. */
const TELLING = ['sameLetter', 'openingApart', 'tooLittle', 'openingEdges', 'noOpponent', 'samePlace'];

/** The play that the player on turn is lining up. Its ghost only ever lies where the piece may go. */
export class Aim {
  private readonly latest = new PerRound<Draft>(
    () => `${this.view().finished.length}-${this.view().round.turns}`,
  );
  private readonly draft = $derived(this.latest.value ?? BLANK);

  private readonly plays = $derived.by(() => {
    const { round } = this.view();
    const field = new Field(round.pieces);
    return optionsFor(field, dueIn(round)).map(({ from, spot }) => ({
      from: from && at(round.pieces, from.order),
      to: field.trominoAt(spot),
    }));
  });

  readonly stuck = $derived(this.plays.length === 0);
  readonly movable = $derived.by(() =>
    this.view().round.pieces.filter((piece) => this.plays.some(({ from }) => from === piece)),
  );
  /** Where the new or lifted piece may go. The first of a round may go anywhere, so it has no list. */
  readonly places = $derived.by(() => {
    const { lifted } = this.draft;
    if (this.view().round.pieces.length === 0) return [];
    return this.plays.filter(({ from }) => !from || (lifted && samePlace(from, lifted))).map(({ to }) => to);
  });

  constructor(private readonly view: () => View) {}

  get lifted(): Piece | undefined {
    return this.draft.lifted;
  }

  get ghost(): Tromino | undefined {
    return this.draft.ghost;
  }

  get move(): Extract<Move, { type: 'place' | 'move' | 'pass' }> | undefined {
    if (this.stuck) return { type: 'pass' };
    return this.ghost && this.moveTo(this.ghost);
  }

  get canTurn(): boolean {
    const [last] = this.draft.taps;
    return last !== undefined && this.fitsOver(last).length > 1;
  }

  /** Takes a tap on a square, or says why it is no use. */
  pick(square: Square): Objection | undefined {
    const { lifted, taps, ghost } = this.draft;
    const { round } = this.view();
    const piece = round.pieces.find((each) => covers(each, square));
    if (isMoving(round) && (!lifted || (piece && !samePlace(piece, lifted)))) return this.lift(square);

    const fits = this.fitsOver(square);
    if (fits.length === 0) return this.whyNot(square);
    if (taps[0] && sameSquare(taps[0], square)) {
      this.rotate();
      return undefined;
    }
    // Covering the earlier taps too, where it can, lets a player draw the piece square by square.
    const recent = [square, ...taps.filter((tap) => !sameSquare(tap, square))].slice(0, 3);
    const coversAll = (place: Tromino): boolean => recent.every((tap) => covers(place, tap));
    while (!fits.some(coversAll)) recent.pop();
    this.set({ lifted, taps: recent, ghost: ghost && coversAll(ghost) ? ghost : fits.find(coversAll) });
    return undefined;
  }

  /** Moves the ghost on to the next legal way of covering the square last tapped. */
  rotate(): void {
    const { lifted, taps, ghost } = this.draft;
    if (!taps[0] || !ghost) return;
    const fits = this.fitsOver(taps[0]);
    const next = (fits.findIndex((place) => samePlace(place, ghost)) + 1) % fits.length;
    this.set({ lifted, taps: [taps[0]], ghost: at(fits, next) });
  }

  putBack(): void {
    this.set(BLANK);
  }

  private set(draft: Draft): void {
    this.latest.value = draft;
  }

  private moveTo(to: Tromino): Extract<Move, { type: 'place' | 'move' }> {
    const { lifted } = this;
    return lifted ? { type: 'move', from: { x: lifted.x, y: lifted.y }, to } : { type: 'place', to };
  }

  private fitsOver(square: Square): Tromino[] {
    return trominoesOver(square).filter((place) => !check(this.view(), this.moveTo(place)));
  }

  private whyNot(square: Square): Objection {
    const reasons = trominoesOver(square).flatMap((place) => check(this.view(), this.moveTo(place)) ?? []);
    return TELLING.flatMap((code) => reasons.filter((reason) => reason.code === code))[0] ?? at(reasons, 0);
  }

  private lift(square: Square): Objection | undefined {
    const { round } = this.view();
    const field = new Field(round.pieces);
    const tile = field.tileAt(square);
    if (!tile) return { code: 'mustMove' };
    const code = immobility(field, dueIn(round), tile);
    if (code) return { code };
    this.set({ lifted: at(round.pieces, tile.order), taps: [] });
    return undefined;
  }
}
