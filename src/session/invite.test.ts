import { describe, expect, it } from 'vitest';
import { inviteLink, parseInvite } from './invite';

describe('an invite', () => {
  it.each([
    'K70M-1XWD',
    'k70m1xwd',
    '  k7 0m 1x wd\n',
    'K7OM–IXWD',
    'k7om_lxwd',
    'Ｋ７０Ｍ－１ＸＷＤ',
    'https://example.org/games/#/join/K70M-1XWD',
    'Come and play! https://example.org/#/join/k70m-1xwd.',
  ])('is read from %j', (text) => {
    expect(parseInvite(text)).toEqual({ code: 'K70M1XWD' });
  });

  it.each(['', 'K70M-1XW', 'K70M-1XWDD', 'K70M-1XWU', 'https://example.org/'])(
    'is not found in %j',
    (text) => {
      expect(parseInvite(text)).toBeUndefined();
    },
  );

  it('carries its broker in the fragment of a link', () => {
    const invite = { code: 'K70M1XWD', broker: 'https://broker.example:9000/peers?key=a b' };
    const link = inviteLink('https://example.org/app/#/table/OLD', invite);
    expect(link).toMatch(/^https:\/\/example\.org\/app\/#\/join\/K70M-1XWD\?broker=/);
    expect(parseInvite(`(${link})`)).toEqual(invite);
  });
});
