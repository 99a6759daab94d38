// A practice is an ordinary table on one device, kept where nothing that lists tables or matches looks.
import type { GameKit } from '../engine/kit';
import type { Practice } from '../engine/lesson';
import type { OptionValues } from '../engine/options';
import { isGameOfSkill } from './bots/levels';
import { seatedAs, seatedIn, seatsLacking, type Lobby } from './lobby';
import { editLobby, type LobbyChange } from './lobby-edits';
import type { Store } from './ports';

const PREFIX = 'practice/';

/** The corner of a store that holds the practice. Its keys match no prefix that History, the club or a backup reads. */
export function practiceStore(store: Store): Store {
  const inside = (key: string): string => PREFIX + key;
  return {
    read: (keys) => store.read(keys.map(inside)),
    write: (records) => store.write(records.map(([key, value]) => [inside(key), value])),
    remove: (keys) => store.remove(keys.map(inside)),
    async keys(prefix, page) {
      const keys = await store.keys(
        inside(prefix),
        page && { ...page, after: page.after && inside(page.after) },
      );
      return keys.map((key) => key.slice(PREFIX.length));
    },
  };
}

/** A lobby that holds only the learner, made ready for the practice. Throws if the table would refuse any of it. */
export function laidForPractice(alone: Lobby, kit: GameKit, practice: Practice): Lobby {
  let lobby = alone;
  function edit(change: LobbyChange): void {
    const edited = editLobby(lobby, change, { kit, by: lobby.host, running: false });
    if ('code' in edited) throw new Error(`The practice's "${change.type}" was refused: ${edited.code}`);
    lobby = edited;
  }

  const learner = alone.people[0]?.id ?? '';
  edit({ type: 'role', person: learner, role: 'player' });
  edit({ type: 'options', options: (practice.options ?? {}) as OptionValues });
  if (isGameOfSkill(kit)) {
    edit({ type: 'tableLevel', level: 'easy' });
    edit({ type: 'hints', allowed: true });
  }
  while (seatsLacking(lobby, kit.about) > 0 || seatedAs(lobby, 'player').length < (practice.players ?? 0)) {
    edit({ type: 'addBot' });
  }
  const bots = seatedIn(lobby).flatMap(({ id }) => (id === learner ? [] : id));
  edit({ type: 'arrange', order: bots.toSpliced(practice.seat ?? 0, 0, learner) });
  return lobby;
}
