import { createContext } from 'svelte';
import type { Refusal } from '../../engine/game';
import type { GameKit } from '../../engine/kit';
import type { GameText } from '../../engine/text';
import { gameName } from '../text/chosen';
import type { Lobby, Person } from '../../session/lobby';
import type { LobbyChange } from '../../session/lobby-edits';
import { isScreen, screensOf } from '../../session/screens';
import type { Answer, TableSession, TableState, Titles } from '../../session/state';
import type { Setting } from '../../widgets/setting';
import { router } from '../app/router.svelte';
import { links } from '../app/routes';
import { tableRefusals, unknownRefusal } from '../text';
import { wholeBoard } from './whole-board.svelte';

/** A table that this device has been let in to. */
export type AdmittedState = TableState & { lobby: Lobby; kit: GameKit };

export function isAdmitted(state: TableState): state is AdmittedState {
  return state.lobby !== undefined && state.kit !== undefined;
}

/** What the lobby, the match and the chat all work with. */
export class Room {
  /** A short message that shows for a moment. Each is a new object, so that a repeat shows again. */
  toast: { text: string } | undefined = $state.raw();
  /** The sheet that is open, of those that both the lobby and the match have. */
  sheet: 'chat' | 'rules' | 'games' | undefined = $state();

  constructor(
    readonly session: TableSession,
    private readonly currentText: () => GameText,
    private readonly currentState: () => AdmittedState,
  ) {}

  get state(): AdmittedState {
    return this.currentState();
  }

  get text(): GameText {
    return this.currentText();
  }

  /** This device is a table screen. */
  get isScreen(): boolean {
    return isScreen(this.state.lobby, this.state.me);
  }

  /** This device has a seat, and a table screen is showing the board. */
  get playsAtScreen(): boolean {
    const { lobby, presence, match } = this.state;
    const shown = screensOf(lobby).some((key) => (presence[key] ?? 'away') !== 'away');
    return shown && !!match?.seats.some(({ mine }) => mine);
  }

  get setting(): Setting {
    if (this.isScreen) return 'screen';
    return this.playsAtScreen && !wholeBoard.isWantedAt(this.state.code) ? 'hand' : 'whole';
  }

  get gameName(): string {
    return gameName(this.state.lobby.game);
  }

  /** What each seat is in the match, such as a power in Diplomacy. */
  get titles(): Titles {
    const { seats = [], sights = [] } = this.state.match ?? {};
    // A shared device has a public sight, and so gives away nobody's own.
    const sight = sights.find(({ viewer }) => viewer === null) ?? sights[0];
    return sight ? seats.map((_, seat) => this.text.title?.(sight.view, seat)) : [];
  }

  get online(): boolean {
    return this.state.connection.status !== 'local';
  }

  /** The people who play or watch from this device. */
  get locals(): Person[] {
    return this.state.lobby.people.filter(({ device }) => device === this.state.me);
  }

  /** Nothing for a host who neither plays nor watches under a name. */
  get hostName(): string | undefined {
    const { people, host } = this.state.lobby;
    return people.find(({ device }) => device === host)?.name;
  }

  /** The people who watch the match. A substitute is not among them, though the lobby has no seat for one. */
  get watchers(): Person[] {
    const { lobby, match } = this.state;
    const playing = match?.seats.filter(({ control }) => control !== 'left').map(({ person }) => person);
    return lobby.people.filter(({ id, seated, device }) => device && !seated && !playing?.includes(id));
  }

  wordsFor({ code, detail = '' }: Refusal): string {
    if (Object.hasOwn(this.text.refusals, code)) return this.text.refusals[code]?.(detail) ?? unknownRefusal;
    return Object.entries(tableRefusals).find(([known]) => known === code)?.[1] ?? unknownRefusal;
  }

  async replyTo(topic: string, view: unknown): Promise<string | undefined> {
    const seat = this.state.match?.sights.find((sight) => sight.view === view)?.viewer ?? null;
    const tip = topic === 'tip' && seat !== null ? await this.session.hint(seat) : undefined;
    return this.text.reply?.(topic, view, tip);
  }

  explain(refusal: Refusal): void {
    this.toast = { text: this.wordsFor(refusal) };
  }

  /** Whether it was done. If not, the player is told why. */
  async attempt(answer: Answer): Promise<boolean> {
    const refusal = await answer;
    if (refusal) this.explain(refusal);
    return !refusal;
  }

  edit(change: LobbyChange): Promise<boolean> {
    return this.attempt(this.session.edit(change));
  }

  async quit(): Promise<void> {
    await this.session.quit();
    router.leave(links.home);
  }
}

export const [getRoom, setRoom] = createContext<Room>();
