import { formatCode, parseInvite, type Invite } from '../../session/invite';

export const CLUB_ROOMS = ['standings', 'trophies', 'ledger'] as const;
export type ClubRoom = (typeof CLUB_ROOMS)[number];
type MatchScreen = 'match' | 'replay' | 'fairness';

export type Route =
  | { screen: 'home' }
  /** `mistyped` is the code of a link that could not be read. */
  | { screen: 'join'; mistyped?: string }
  | { screen: 'table'; invite: Invite }
  | { screen: 'history' }
  | { screen: MatchScreen; id: string }
  | { screen: 'club'; room: ClubRoom }
  | { screen: 'member'; id: string }
  | { screen: 'backup' }
  | { screen: 'settings' };

export const links = {
  home: '#/',
  join: '#/join',
  history: '#/history',
  settings: '#/settings',
  backup: '#/backup',
  club: (room: ClubRoom = 'standings'): string => `#/club/${room}`,
  member: (id: string): string => `#/member/${encodeURIComponent(id)}`,
  table: (code: string): string => `#/table/${formatCode(code)}`,
  match: (id: string): string => `#/history/${encodeURIComponent(id)}`,
  replay: (id: string): string => `#/replay/${encodeURIComponent(id)}`,
  fairness: (id: string): string => `#/fairness/${encodeURIComponent(id)}`,
};

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** An invitation and a table are one screen, which asks for a name only of a device that is new there. */
export function parseRoute(hash: string): Route {
  const [path = '', query] = hash.split('?');
  const [, section, rest = ''] = path.split('/').map(decode);
  const screen = section?.toLowerCase();
  switch (screen) {
    case 'join':
    case 'table': {
      const invite = parseInvite(`#/join/${rest.replace(/\s/g, '')}?${query ?? ''}`);
      return invite ? { screen: 'table', invite } : { screen: 'join', mistyped: rest };
    }
    case 'history':
      return rest ? { screen: 'match', id: rest } : { screen: 'history' };
    case 'replay':
    case 'fairness':
    case 'member':
      return { screen, id: rest };
    case 'club':
      return { screen, room: CLUB_ROOMS.find((room) => room === rest) ?? 'standings' };
    case 'settings':
    case 'backup':
      return { screen };
    default:
      return { screen: 'home' };
  }
}

/** Routes with the same key share one mounted screen. */
export function routeKey(route: Route): string {
  if (route.screen === 'table') return links.table(route.invite.code);
  if ('id' in route) return links[route.screen](route.id);
  if (route.screen === 'club') return links.club();
  return route.screen === 'join' ? `${links.join}/${route.mistyped ?? ''}` : links[route.screen];
}
