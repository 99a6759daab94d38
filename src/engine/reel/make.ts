import { gzip } from '../../crypto/gzip';
import type { Signed } from '../../crypto/schemas';
import type { Viewer } from '../game';
import type { GameKit } from '../kit';
import { range } from '../lists';
import { Ledger, type Line } from '../log/ledger';
import { canReplay, Replay } from '../log/replay';
import { Breach } from '../log/verdict';
import type { Play } from '../play';
import { diff } from './delta';
import { REEL_VERSION, type ReelRecord, type Still } from './format';

/** Awaited after each entry, so that the caller can let the screen draw. */
export type Breathe = () => Promise<void> | undefined;

function stillOf(play: Play, { sitters }: Ledger['roster'], moves: Still['moves']): Still {
  const sightOf = (viewer: Viewer): Still['public'] => ({
    view: play.view(viewer),
    events: play.events(viewer) as Still['public']['events'],
  });
  const open = sightOf(null);
  return {
    moves,
    sitters: sitters.map(({ name, role = 'player', control }) => ({ name, role, bot: control !== 'player' })),
    toMove: play.prompts.flatMap(({ seat, optional }) => (optional ? [] : [seat])),
    scores: [...play.scores()],
    linger: play.game.linger?.(open.events) ?? 0,
    public: open,
    private: range(play.seats).map((seat) => diff(open, sightOf(seat)) ?? null),
    holdings: play.game.holdings?.(play.state) ?? [],
  };
}

async function record(ledger: Ledger, kit: GameKit, breathe: Breathe): Promise<Uint8Array | undefined> {
  const replay = new Replay(ledger, kit);
  const { play, account } = replay;
  const steps: string[] = [];
  /** The step that wrote each note, in the notebook's order. */
  const writtenAt: number[] = [];
  let previous: Still | undefined;
  let movesSeen = 0;

  function shoot({ index }: Line): void {
    // A line has the roster from before it, which lacks a player whom it seats.
    const { roster } = ledger.lines[index + 1] ?? ledger;
    const still = stillOf(play, roster, account.moves.slice(movesSeen));
    still.noted = writtenAt.length < play.notebook.pages.size;
    while (writtenAt.length < play.notebook.pages.size) writtenAt.push(steps.length);
    const delta = diff(previous, still);
    if (delta || still.moves.length > 0) steps.push(JSON.stringify(delta ?? {}));
    previous = still;
    movesSeen = account.moves.length;
  }

  // It stops short only at the last hand of an abandoned match, if that was never opened.
  for (let entry = 0; entry === replay.position && !replay.caughtUp; entry++) {
    replay.advance(() => undefined, shoot, entry + 1);
    await breathe();
  }
  if (steps.length === 0 || !(play.outcome ?? ledger.abandoned)) return undefined;

  const notes = [...play.notebook.pages].flatMap(([id, { readers }], place) => {
    const text = play.notebook.opened.get(id);
    return text === undefined ? [] : [{ id, step: writtenAt[place] ?? 0, readers, text }];
  });
  const { game, version: gameVersion } = ledger.start;
  const head: Omit<ReelRecord, 'steps'> = {
    version: REEL_VERSION,
    match: ledger.id,
    game,
    gameVersion,
    notes,
  };
  // The steps were written out one by one, since all at once would hold up the screen.
  return gzip([JSON.stringify(head).slice(0, -1), ',"steps":[', steps.join(), ']}']);
}

/**
 * Plays a log through, and gives the bytes of its reel. Gives nothing unless the match has ended and `kit` has the
 * rules that it was played by. It skips the signatures, so give it only a log that has been audited.
 */
export async function makeReel(
  [start, ...rest]: Signed[],
  kit: GameKit | undefined,
  breathe: Breathe = () => undefined,
): Promise<Uint8Array | undefined> {
  if (!start) return undefined;
  try {
    const ledger = await Ledger.from(start);
    if (!canReplay(ledger.start, kit)) return undefined;
    for (const signed of rest) {
      await ledger.append(signed, true);
      await breathe();
    }
    return await record(ledger, kit, breathe);
  } catch (error) {
    if (error instanceof Breach) return undefined;
    throw error;
  }
}
