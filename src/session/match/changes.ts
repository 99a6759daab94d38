import type { Ledger, Line } from '../../engine/log/ledger';
import { cleanName } from '../names';
import type { Change } from '../records';

function describeChange({ index: entry, says, roster }: Line): Change[] {
  const change = (kind: Change['kind'], name = '', former = ''): Change[] => [
    { entry, kind, name: cleanName(name), former: cleanName(former) },
  ];
  const nameAt = (device: string): string | undefined =>
    roster.sitters.find((sitter) => sitter.device === device)?.name;
  switch (says.type) {
    case 'term':
      return change(says.basis.kind, nameAt(says.referee), nameAt(roster.referee));
    case 'join':
      return change('join', says.name);
    case 'return': {
      const { name, owner } = roster.sitter(says.seat);
      return change('return', owner?.name, name);
    }
    case 'sit': {
      const former = roster.sitter(says.seat).owner ?? roster.sitter(says.seat);
      const lasting = former.person === says.person ? 'newDevice' : 'replacement';
      return change(says.lasting ? lasting : 'substitute', says.name, former.name);
    }
    default:
      return [];
  }
}

export function changesIn(ledger: Ledger): Change[] {
  return ledger.changes.flatMap(describeChange);
}
