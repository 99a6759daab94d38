import type { TableSession, TableState } from '../../session/state';

/** A session's snapshots as reactive state. They stay raw, because parts of them go back into storage. */
export class TableView {
  state: TableState;
  readonly detach: () => void;

  constructor(readonly session: TableSession) {
    this.state = $state.raw(session.state);
    this.detach = session.subscribe((state) => (this.state = state));
  }
}
