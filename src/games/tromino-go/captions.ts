import type { Seat } from '../../engine/game';
import { at } from '../../engine/lists';
import { isMoving, opponentOf } from './placing';
import { resultOf } from './rules';
import type { Round, View } from './shapes';
import type { Survey, SurveyedGroup } from './survey';
import type { Text } from './text/en';

/** Words for the line under the grid, which says why things stand as they do. */
export class Captions {
  constructor(
    private readonly words: Text['board'],
    private readonly nameOf: (seat: Seat) => string,
  ) {}

  group({ seat, pieces, edges }: SurveyedGroup): string {
    return this.words.group(this.nameOf(seat), pieces.length, at(pieces, 0), edges.length);
  }

  /** What the play being lined up would do. `round` and `survey` are as they would be after it. */
  foresight(round: Round, { groups }: Survey): string {
    const result = resultOf(round);
    if (result) return this.words.wouldEnd(this.words.result(result, this.nameOf));
    return this.words.opening[round.pieces.length - 1] ?? this.words.mostAtRisk(this.group(at(groups, 0)));
  }

  /** What the last turn did, and which group is nearest to being surrounded. */
  hindsight({ round, viewer }: View, { groups }: Survey): string {
    const { words, nameOf } = this;
    const { last, offers, pieces, starter, movingTurns } = round;
    const offerer = [0, 1].find(
      (seat) => at(offers, seat) > 0 && (viewer === null || seat === opponentOf(viewer)),
    );
    if (offerer !== undefined) return words.offered(nameOf(offerer), at(offers, offerer));
    if (isMoving(round) && movingTurns === 0) return words.movingBegins;
    const lesson = words.opening[pieces.length];
    if (lesson !== undefined || !last) return lesson ?? '';
    return `${words.played(last, last.seat === starter, nameOf)}. ${words.mostAtRisk(this.group(at(groups, 0)))}`;
  }
}
