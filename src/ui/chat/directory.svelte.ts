import type { ChatParty } from '../../session/state';
import type { Room } from '../table/room.svelte';
import { chatText, listNames } from '../text';

/** What the chat calls people: by their present names, with what they are in the match. */
export class Directory {
  constructor(private readonly room: Room) {}

  nameOf({ id, name }: ChatParty): string {
    return this.room.state.lobby.people.find((person) => person.id === id)?.name ?? name;
  }

  label(party: ChatParty): string {
    const name = this.nameOf(party);
    const seats = this.room.state.match?.seats ?? [];
    const title =
      this.room.titles[seats.findIndex(({ person, control }) => person === party.id && control !== 'left')];
    if (title) return chatText.titled(name, title);
    // Where seats have titles, one who has lost theirs must not be taken for its holder.
    const watching = this.room.titles.some(Boolean) && this.room.watchers.some(({ id }) => id === party.id);
    return watching ? chatText.watching(name) : name;
  }

  /** Nobody in particular means everyone. */
  labelAll(parties: ChatParty[]): string {
    return parties.length > 0 ? listNames(parties.map((party) => this.label(party))) : chatText.everyone;
  }
}
