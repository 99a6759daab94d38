/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 8;

export interface Invite {
  /** Eight characters of the alphabet, with no dash. */
  code: string;
  /** The URL of the table's broker, where that is not the app's default. */
  broker?: string;
}

export function formatCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** The invite sits in the fragment, which browsers never send to the site. */
export function inviteLink(appUrl: string, { code, broker }: Invite): string {
  const query = broker ? `?${new URLSearchParams({ broker })}` : '';
  return `${appUrl.replace(/#.*/, '')}#/join/${formatCode(code)}${query}`;
}

function parseCode(text: string): string | undefined {
  const code = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}\u2212]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(code) ? code : undefined;
}

/** Reads a code however it was typed, or a link, even in the middle of a pasted message. */
export function parseInvite(text: string): Invite | undefined {
  const link = /(?:#|%23)\/(?:join|table)\/([^\s?/]+)\/?(?:\?(\S*))?/i.exec(text);
  const code = parseCode(link?.[1] ?? text);
  if (!code) return undefined;
  // A link that ends a sentence brings the sentence's punctuation along.
  const broker = new URLSearchParams(link?.[2]?.replace(/[.,!?)"'>]+$/, '')).get('broker');
  return broker ? { code, broker } : { code };
}
