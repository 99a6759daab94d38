import type { Seat } from '../engine/game';
import { oldestFirst, type Attendee, type ClubMatch } from './match';

export interface Member {
  /** A device's key and the name first used, which later matches do not change. */
  id: string;
  /** The latest one that they played under. */
  name: string;
  /** They have played from this device. */
  mine: boolean;
  /** The profiles that were merged into this one. */
  merged: { id: string; name: string }[];
}

/** By the id of a profile: the one that it was merged into. */
export type Merges = ReadonlyMap<string, string>;

const folded = (name: string): string => name.normalize('NFKC').toLowerCase();
const profileId = ({ key = '', name }: Attendee): string => `${key}/${folded(name)}`;

/**
 * Who played which match. A device's key is one person, whatever they call themselves, except that names
 * which have shared a device in one match are profiles of their own. Bots are nobody.
 */
export class People {
  private readonly members = new Map<string, Member>();
  /** By key and name as played: the profile, before merges. */
  private readonly profiles = new Map<string, string>();
  /** By key: the profile that last had the device to itself, or else the first that used it. */
  private readonly owners = new Map<string, string>();

  constructor(
    matches: readonly ClubMatch[],
    private readonly merges: Merges = new Map(),
  ) {
    const ordered = oldestFirst(matches);
    const sharing = new Set(ordered.flatMap(sharersIn).map(profileId));
    for (const { players, referee, sponsor } of ordered) {
      const people = players.filter(({ bot }) => !bot);
      for (const person of people) {
        const alone = people.every((other) => other === person || other.key !== person.key);
        this.enrol(person, alone, sharing);
      }
      for (const host of [referee, sponsor]) {
        if (host && !this.of(host)) this.enrol({ ...host, mine: false }, true, sharing);
      }
    }
  }

  get all(): Member[] {
    return [...this.members.values()];
  }

  find(id: string): Member | undefined {
    return this.members.get(this.survivorOf(id));
  }

  of(attendee: Attendee): Member | undefined {
    const id = attendee.name ? this.profiles.get(profileId(attendee)) : this.owners.get(attendee.key ?? '');
    return id === undefined ? undefined : this.find(id);
  }

  /** Nobody, for a bot's seat. */
  at({ players }: ClubMatch, seat: Seat): Member | undefined {
    const player = players[seat];
    return player && !player.bot ? this.of(player) : undefined;
  }

  private enrol(person: Attendee & { mine: boolean }, alone: boolean, sharing: Set<string>): void {
    const { key, name, mine } = person;
    const played = profileId(person);
    const owner = key === undefined ? undefined : this.owners.get(key);
    const profile = this.profiles.get(played) ?? (sharing.has(played) ? played : (owner ?? played));
    this.profiles.set(played, profile);
    if (key !== undefined && (alone || owner === undefined)) this.owners.set(key, profile);

    const id = this.survivorOf(profile);
    const member = this.members.get(id) ?? { id, name, mine, merged: [] };
    if (profile === id) member.name = name;
    else member.merged = [...member.merged.filter((other) => other.id !== profile), { id: profile, name }];
    member.mine ||= mine;
    this.members.set(id, member);
  }

  /** Two devices' backups can merge the same pair in opposite directions, and then the lesser id survives. */
  private survivorOf(id: string): string {
    const path = [id];
    for (let next = this.merges.get(id); next !== undefined; next = this.merges.get(next)) {
      if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0] ?? next;
      path.push(next);
    }
    return path.at(-1) ?? id;
  }
}

function sharersIn({ players }: ClubMatch): Attendee[] {
  const people = players.filter(({ bot }) => !bot);
  return people.filter((person) => people.some((other) => other !== person && other.key === person.key));
}
