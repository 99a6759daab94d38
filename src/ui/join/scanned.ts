import { parseInvite, type Invite } from '../../session/invite';

const BARE_CODE = /^[a-z\d]{4}[ -]?[a-z\d]{4}$/i;
const LINK = /(?:#|%23)\/(?:join|table)\//i;

/** Typing is forgiven any punctuation, by which the QR code of a short address could pass for a table's code. */
export function scannedInvite(text: string): Invite | undefined {
  return BARE_CODE.test(text.trim()) || LINK.test(text) ? parseInvite(text) : undefined;
}
