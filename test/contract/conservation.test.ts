// For a long run: PARLOUR_MATCHES=1000 npx vitest run test/contract/conservation -t hearts
import { describe, test } from 'vitest';
import { shelf } from '../../src/games/shelf';
import { conservesCards } from './conservation';
import { loadSubject } from './subject';

const matches = process.env.PARLOUR_MATCHES ? Number(process.env.PARLOUR_MATCHES) : undefined;
/** A run that was asked for takes as long as its matches do. */
const limits = matches === undefined ? {} : { timeout: 0 };

for (const { id, minSeats, maxSeats } of shelf) {
  const subjects = await Promise.all([...new Set([minSeats, maxSeats])].map((size) => loadSubject(id, size)));
  if (!subjects.some(({ rules, census }) => rules.dealing ?? census)) continue;

  describe(id, () => {
    for (const subject of subjects) {
      test(`with ${subject.roles.length} seats, no card is made or lost`, limits, () =>
        conservesCards(subject, matches),
      );
    }
  });
}
