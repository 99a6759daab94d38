import { seededChance } from '../../src/engine/chance';
import { range } from '../../src/engine/lists';
import { Play } from '../../src/engine/play';
import { parseSquares } from '../../src/equipment/grid';
import { bot } from '../../src/games/tromino-go/bot';
import { notation } from '../../src/games/tromino-go/notation';
import { rules } from '../../src/games/tromino-go/rules';
import type { Piece, Round, TrominoGo } from '../../src/games/tromino-go/shapes';
import { trominoFrom } from '../../src/games/tromino-go/tromino';

/** Reads pieces such as `A 0,0 1,0 0,1`. Capitals are seat 0's. */
export function piecesIn(...texts: string[]): Piece[] {
  return texts.map((text) => {
    const tromino = trominoFrom(parseSquares(text.slice(1)));
    if (!tromino) throw new Error(`Not a tromino: ${text}`);
    return { ...tromino, seat: text[0] < 'a' ? 0 : 1, letter: 'abc'.indexOf(text[0].toLowerCase()) };
  });
}

/** A game of Tromino Go that seat 0 starts, with its first round as far along as given. */
export function gameAt(round: Partial<Round> = {}, points = [0, 0]) {
  const chance = seededChance(1);
  const play = new Play<TrominoGo>(rules, 2, {});
  play.begin(chance);
  const { state } = play;
  state.round = { ...state.round, starter: 0, turns: round.pieces?.length ?? 0, ...round };
  state.points = points;
  play.prompts = rules.prompts(state);

  const onTurn = (): number => play.prompts[0].seat;
  const refusal = (text: string, seat = onTurn()) => play.refusal(seat, notation.parse(text).move)?.code;
  function move(text: string, seat = onTurn()): void {
    if (refusal(text, seat)) throw new Error(`"${text}" was refused: ${refusal(text, seat)}`);
    play.move(seat, notation.parse(text).move, chance);
  }
  const happen = (type: 'leave' | 'timeout', seat: number) => play.happen({ type, seat }, chance);
  return { play, state, onTurn, refusal, move, happen };
}

/** Every position of some random games, the last of each round included. */
export function randomRounds(games: number): Round[] {
  return range(games).flatMap((seed) => {
    const chance = seededChance(seed);
    const play = new Play<TrominoGo>(rules, 2, {});
    play.begin(chance);
    const rounds: Round[] = [];
    while (!play.outcome) {
      rounds.push(play.state.round);
      const [{ seat }] = play.prompts;
      play.move(seat, bot(play.view(seat), 'random', chance, {}), chance);
    }
    return [...rounds, ...play.state.finished.map(({ round }) => round)];
  });
}
