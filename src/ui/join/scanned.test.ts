import { expect, test } from 'vitest';
import { inviteLink } from '../../session/invite';
import { scannedInvite } from './scanned';

test('a link from any origin gives its code and its broker', () => {
  const invite = { code: 'K7QM2XWD', broker: 'wss://broker.example/peers' };
  expect(scannedInvite(inviteLink('https://elsewhere.example/parlour/', invite))).toEqual(invite);
});

test.each(['K7QM-2XWD', 'k7qm2xwd', 'K7QM 2XWD\n'])('%j is a bare code', (text) => {
  expect(scannedInvite(text)).toEqual({ code: 'K7QM2XWD' });
});

test.each(['', 'https://t.co', 'tel:12345', 'https://a.example/#/join/K7QM', 'WIFI:S:Home;T:WPA;P:secret;;'])(
  '%j is no invitation',
  (text) => expect(scannedInvite(text)).toBeUndefined(),
);
