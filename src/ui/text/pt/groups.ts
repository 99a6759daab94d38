import type * as english from '../en/groups';

export const groupsText: typeof english.groupsText = {
  title: 'Reunir a turma',
  reopen: 'Reabrir sua mesa e convidar',
  invite: 'Chamar para uma nova mesa',
  rejoin: 'Voltar à mesa da turma',
  newTable: 'Nova mesa',
  newTableFor: (names) => `Nova mesa para ${names}`,
  copied: 'Link copiado. Envie para a turma.',
  unsent: 'Sua mesa está aberta. Envie o link ou o código para a turma.',
};
