import type { TableSession, TableState } from '../../session/state';
import { keepUnchanged } from './unchanged';

/** Down to the members of a seat's prompt, or of a move that it has sent. */
const MATCH_DEPTH = 5;

/** Most tasks at a table change little or nothing, and what they leave as it was is not drawn again. */
function settled(before: TableState, now: TableState): TableState {
  // A board tells one step from the next by its sight, so two that merely look alike stay two.
  const sights = keepUnchanged(before.match?.sights, now.match?.sights ?? [], 1);
  const rest = keepUnchanged(
    before.match,
    now.match && { ...now.match, sights: before.match?.sights },
    MATCH_DEPTH,
  );
  const match = rest && keepUnchanged(before.match, { ...rest, sights }, 1);
  const presence = keepUnchanged(before.presence, now.presence, 1);
  const connection = keepUnchanged(before.connection, now.connection, 1);
  return { ...now, match, presence, connection };
}

/** A session's snapshots as reactive state. They stay raw, because parts of them go back into storage. */
export class TableView {
  state: TableState;
  readonly detach: () => void;

  constructor(readonly session: TableSession) {
    let last = session.state;
    this.state = $state.raw(last);
    this.detach = session.subscribe((state) => (this.state = last = settled(last, state)));
  }
}
