import type { Group } from '../../session/groups';
import { inviteLink } from '../../session/invite';
import { newCode } from '../../session/link/addresses';
import { platform } from '../app/platform';
import { router } from '../app/router.svelte';
import { links } from '../app/routes';
import { copyText } from '../lobby/clipboard';
import { lobbyText } from '../text';
import { gameName } from '../text/chosen';
import { announceReunion, type Sent } from './reunion';

async function send(url: string, game: string, button: HTMLElement): Promise<Sent> {
  if (platform.share) {
    try {
      await platform.share({ text: lobbyText.invite.message(gameName(game)), url });
      return 'offered';
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return 'offered';
    }
  }
  return (await copyText(url, button)) ? 'copied' : 'unsent';
}

/**
 * Hosts a group's old table if this device still does, and otherwise a new one on `broker`. The link is sent before
 * anything is awaited, because a browser shares or copies only in direct answer to a tap.
 */
export async function inviteAgain(
  { match, table }: Group,
  broker: string | undefined,
  button: HTMLElement,
): Promise<void> {
  const place = table?.hosting ? table : { code: newCode(), broker, game: match.game };
  const { code, game } = place;
  announceReunion(code, send(inviteLink(location.href, place), game, button));
  if (place !== table) {
    const { openNewTable } = await import('../table/new-table');
    await openNewTable({ code, game, name: '', online: true, like: match });
  }
  router.go(links.table(code));
}
