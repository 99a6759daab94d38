import { formatCode, parseInvite, type Invite } from '../../session/invite';

export type Route =
  | { screen: 'home' }
  /** `mistyped` is the code of a link that could not be read. */
  | { screen: 'join'; mistyped?: string }
  | { screen: 'table'; invite: Invite }
  | { screen: 'history' }
  | { screen: 'match'; id: string }
  | { screen: 'settings' };

export const links = {
  home: '#/',
  join: '#/join',
  history: '#/history',
  settings: '#/settings',
  table: (code: string): string => `#/table/${formatCode(code)}`,
  match: (id: string): string => `#/history/${encodeURIComponent(id)}`,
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
  switch (section?.toLowerCase()) {
    case 'join':
    case 'table': {
      const invite = parseInvite(`#/join/${rest.replace(/\s/g, '')}?${query ?? ''}`);
      return invite ? { screen: 'table', invite } : { screen: 'join', mistyped: rest };
    }
    case 'history':
      return rest ? { screen: 'match', id: rest } : { screen: 'history' };
    case 'settings':
      return { screen: 'settings' };
    default:
      return { screen: 'home' };
  }
}

/** Routes with the same key share one mounted screen. */
export function routeKey(route: Route): string {
  if (route.screen === 'table') return links.table(route.invite.code);
  if (route.screen === 'match') return links.match(route.id);
  return route.screen === 'join' ? `${links.join}/${route.mistyped ?? ''}` : links[route.screen];
}
