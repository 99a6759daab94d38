import { formatCode, inviteLink, type Invite } from '../../session/invite';

export function invitationTo(table: Invite): { code: string; link: string } {
  return { code: formatCode(table.code), link: inviteLink(location.href, table) };
}

/** Whether the app was opened at an address that no other device can reach. */
export function isLoopback(): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
}
