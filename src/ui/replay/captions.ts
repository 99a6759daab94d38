import type { Seat, Viewer } from '../../engine/game';
import { at } from '../../engine/lists';
import type { Reel } from '../../engine/reel/reel';
import type { GameText } from '../../engine/text';
import { isolate } from '../text/isolate';
import { replayText } from '../text';

function namesAt(reel: Reel, step: number): (seat: Seat) => string {
  const { sitters } = at(reel.stills, step);
  return (seat) => isolate(sitters[seat]?.name ?? '');
}

/** A step's moves as the record has them. */
export function movesAt(reel: Reel, step: number): string[] {
  const nameOf = namesAt(reel, step);
  return at(reel.stills, step).moves.map(([seat, move]) => replayText.move(nameOf(seat), move));
}

function announcements(reel: Reel, text: GameText, step: number, viewer: Viewer): string[] {
  try {
    return reel
      .sight(step, viewer)
      .events.flatMap((event) => text.announce(event, namesAt(reel, step)) ?? []);
  } catch {
    // The game may no longer know an old event. The moves still say what happened.
    return [];
  }
}

/** What happened in a step, in the game's own words if it has any. */
export function captionOf(reel: Reel, text: GameText, step: number, viewer: Viewer): string {
  const said = announcements(reel, text, step, viewer).join(' ');
  if (said) return said;
  const { moves, noted } = at(reel.stills, step);
  if (noted && moves[0]) return replayText.wrote(namesAt(reel, step)(moves[0][0]));
  return movesAt(reel, step).join(' · ') || (step === 0 ? replayText.begins : replayText.goesOn);
}
